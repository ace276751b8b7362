import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createFleet } from './fleet.ts';

/** Checks that a new device opens these sync keys whole, and rewrites none of them. */
export async function expectSyncOpens(synced, expectWhole) {
  const fleet = createFleet();
  for (const [key, value] of Object.entries(synced)) fleet.account.plant(key, value);
  const device = fleet.addDevice();
  await fleet.settle();
  await expectWhole(device);
  expect(Object.fromEntries(fleet.account.server)).toEqual(synced);
}

/** Checks that a new device imports this backup whole, and resolves to that device. */
export async function expectBackupOpens(path, expectWhole) {
  const text = readFileSync(path, 'utf8');
  const device = createFleet().addDevice();
  await device.import(text);
  await expectWhole(device);
  expect(await device.view()).toMatchObject(JSON.parse(text).records);
  return device;
}
