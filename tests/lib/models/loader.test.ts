import { expect, test } from 'vitest';
import { createLoader } from '../../../lib/models/loader.ts';
import { createWorld, wait } from '../../support/world.ts';

test('a load that stalls is reported, and is taken if it arrives after all', async () => {
  const loader = createLoader(createWorld().clock);
  const loading = loader.load(() => new Promise((done) => setTimeout(done, 30_000, 'late')));
  await wait(19_000);
  expect(loader.hasFailed.value).toBe(false);
  await wait(2000);
  expect(loader.hasFailed.value).toBe(true);
  await wait(9000);
  expect([await loading, loader.hasFailed.value]).toEqual(['late', false]);
});

test('one that never ends can be tried again', async () => {
  const loader = createLoader(createWorld().clock);
  const tries = [new Promise(() => {}), Promise.resolve('second')];
  const loading = loader.load(() => tries.shift());
  await wait(20_000);
  loader.retry();
  expect([await loading, loader.hasFailed.value]).toEqual(['second', false]);
});
