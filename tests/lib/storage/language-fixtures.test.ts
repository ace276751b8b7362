// These files are what players have stored. They never change: a new format gets a new file.

import { expect, onTestFinished, test } from 'vitest';
import { createWordle } from '../../../lib/games/wordle/model/play.ts';
import { readScores } from '../../../lib/games/wordle/model/review-scores.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import local from '../../fixtures/local-languages-1.json';
import synced from '../../fixtures/sync-languages-1.json';
import { expectBackupOpens, expectSyncOpens } from '../../support/fixture-devices.ts';
import { createFleet } from '../../support/fleet.ts';
import { registry } from '../../support/registry.ts';
import { createWorld, drive, loaded } from '../../support/world.ts';

const stats = (wins, losses, bestSeconds, streak, bestStreak) => ({
  wins,
  otherWins: 0,
  losses,
  bestSeconds,
  streak,
  bestStreak,
});

async function expectWhole(device) {
  expect(await device.stats('es')).toEqual({
    daily: { ...stats([1, 1, 0, 0, 0, 0], 0, 7, 2, 2), atStake: { day: 69, length: 2 } },
    unlimited: stats([0, 1, 2, 3, 0, 0], 2, 21, 2, 4),
  });
  expect(await device.stats('de')).toEqual({
    daily: { ...stats([0, 1, 0, 0, 0, 0], 1, 65, 1, 1), atStake: { day: 69, length: 1 } },
    unlimited: stats([0, 0, 4, 1, 0, 0], 0, 33, 5, 5),
  });
  expect(Object.values(await device.stats('en')).map(playedIn)).toEqual([0, 0]);
  const records = await device.view();
  expect(kindsOf('es').games.readDaily(records, 69).guesses).toEqual(['niñez', 'señal']);
  expect(kindsOf('de').games.readDaily(records, 68).guesses).toEqual(['grüße', 'größe']);
  expect(records).toMatchObject({
    'setting.1.language': { value: 'de' },
    'setting.1.wordLanguage': { value: 'es' },
  });
  expect(records['flag.1.damageFound']).toBeUndefined();
}

test('local records in Spanish and German open whole, and their waiting moves are applied', async () => {
  for (const [key, value] of Object.entries(local))
    expect(registry.kindOf(key, value)?.parse(value), key).toEqual(value);
  const fleet = createFleet();
  const device = fleet.addDevice(local);
  await fleet.settle();
  await expectWhole(device);
  expect((await device.disk.keys()).filter((key) => key.includes('move'))).toEqual([]);
  const records = await device.view();
  expect(['es', 'de', 'en'].map((language) => readScores(records, language))).toEqual([
    [{ at: 1773050000000, skill: 81, luck: 44 }],
    [{ at: 1773050000001, skill: 64, luck: 70 }],
    [],
  ]);
});

async function openIn(tag) {
  const { app } = await createWorld(local).open();
  const wordle = createWordle(app, { language: languageOf(tag) });
  onTestFinished(wordle.dispose);
  await loaded();
  return drive(app, () => wordle);
}

test('a page opens on the Spanish daily as it was left', async () => {
  const page = await openIn('es');
  expect(page.board()).toEqual(['niñez ..GY.', 'señal GGG..', 'añ']);
  expect([page.wordle.timer.seconds.value, page.flag('damageFound')]).toEqual([12, false]);
});

test('a page opens on the German challenge as it was left', async () => {
  const page = await openIn('de');
  expect(page.board()).toEqual(['größer .Y.YY.', 'mäßige ..Y..G', 'süß']);
  expect(page.flag('damageFound')).toBe(false);
});

test('sync keys in Spanish and German open whole, and need no rewriting', async () => {
  await expectSyncOpens(synced, expectWhole);
});

test('a backup in Spanish and German opens whole', async () => {
  const device = await expectBackupOpens('tests/fixtures/backup-languages-1.json', expectWhole);
  expect((await device.view())['wordle-de-unlimited.1'].game.guesses).toEqual(['süßer']);
});
