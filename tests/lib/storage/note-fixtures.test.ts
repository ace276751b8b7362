// These files are what players have stored. They never change: a new format gets a new file.

import { expect, test } from 'vitest';
import { readScores } from '../../../lib/games/wordle/model/review-scores.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import local from '../../fixtures/local-notes-1.json';
import synced from '../../fixtures/sync-notes-1.json';
import { expectBackupOpens, expectSyncOpens } from '../../support/fixture-devices.ts';
import { createFleet } from '../../support/fleet.ts';
import { registry } from '../../support/registry.ts';
import { createWorld } from '../../support/world.ts';

/** Hints, strict dailies, reviews, and a Quartiles board that was in play at a reset. */
async function expectWhole(device) {
  const records = await device.view();
  const hintsIn = (tag) => kindsOf(tag).games.readDaily(records, 69).hints;
  expect([hintsIn('en'), hintsIn('es'), await device.wasStrictOn(69)]).toEqual([[1], [1], true]);
  expect(['en', 'es'].map((tag) => readScores(records, tag)[0])).toMatchObject([
    { skill: 81, luck: 40 },
    { skill: 55, luck: 99 },
  ]);
  expect((await device.rankStats('unlimited')).boards).toEqual([0, 1, 0, 0, 0, 0, 0]);
  expect(
    Object.entries(records).find(([key]) => key.startsWith('first-streak.1'))[1],
  ).toMatchObject({
    'wordle-tally.1 5': { length: 2 },
  });
  expect(records['flag.1.damageFound']).toBeUndefined();
}

test('local records open whole, and their waiting moves are applied', async () => {
  const fleet = createFleet();
  const device = fleet.addDevice(local);
  await fleet.settle();
  await expectWhole(device);
  const stored = await device.disk.get(await device.disk.keys());
  expect(readScores(stored, 'en').map(({ skill }) => skill)).toEqual([81, 60]);
  expect(kindsOf('fr').strictOpeners.readDaily(stored, 69)).toEqual(['fleur']);
});

test.each([
  'wordle-taken-in.1',
  'wordle-evasive-taken-in.1',
  'quad-en-taken-in.1',
  'quartiles-played.1',
  'quartiles-counted.1',
])('the local file has %s, which opens whole', (key) => {
  expect(local).toHaveProperty([key]);
  expect(registry.kindOf(key, local[key]).parse(local[key])).toEqual(local[key]);
});

test('a page opens on the daily with the settings that it was begun with', async () => {
  const { wordle } = await createWorld(local).open();
  expect([wordle.game.value.guesses, wordle.isStrict.value]).toEqual([['toast'], true]);
});

test('sync keys open whole, and need no rewriting', async () => {
  await expectSyncOpens(synced, expectWhole);
});

test('a backup opens whole', async () => {
  await expectBackupOpens('tests/fixtures/backup-notes-1.json', expectWhole);
});
