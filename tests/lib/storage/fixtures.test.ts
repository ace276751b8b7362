// These files are what players have stored. They never change: a new format gets a new file.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftIn } from '../../../lib/games/quartiles/model/creator.ts';
import { readScores } from '../../../lib/games/wordle/model/review-scores.ts';
import { ENGLISH_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { createLinks } from '../../../lib/models/links.ts';
import { createNewTab } from '../../../lib/models/new-tab.ts';
import local from '../../fixtures/local-1.json';
import creator from '../../fixtures/local-creator-1.json';
import newTab from '../../fixtures/local-new-tab-1.json';
import quartiles from '../../fixtures/local-quartiles-1.json';
import tiers from '../../fixtures/local-tiers-1.json';
import synced from '../../fixtures/sync-1.json';
import { createFleet } from '../../support/fleet.ts';
import { openQuartiles } from '../../support/quartiles.ts';
import { createWorld, wait } from '../../support/world.ts';

const STATS = {
  daily: {
    wins: [1, 6, 20, 41, 20, 5],
    otherWins: 2,
    losses: 9,
    bestSeconds: 7,
    streak: 32,
    atStake: { day: 69, length: 32 },
    bestStreak: 32,
  },
  unlimited: {
    wins: [0, 1, 2, 3, 0, 0],
    otherWins: 0,
    losses: 2,
    bestSeconds: 21,
    streak: 2,
    bestStreak: 4,
  },
};

const RANKS = {
  daily: {
    boards: [1, 0, 0, 0, 0, 1, 1],
    streak: 1,
    bestStreak: 1,
    atStake: { day: 69, length: 1 },
  },
  unlimited: { boards: [1, 0, 2, 0, 0, 3, 1], streak: 2, bestStreak: 3 },
  theme: { boards: [0, 0, 0, 1, 0, 0, 0] },
};

test('local records of version 1 open whole', async () => {
  const page = await createWorld(local).open();
  const { wordle, settings } = page;
  expect({ daily: page.stats('daily'), unlimited: page.stats('unlimited') }).toEqual(STATS);
  expect(page.stats('unlimited', 8).bestSeconds).toBe(300);
  expect([wordle.game.value.guesses, wordle.letters.value, wordle.timer.seconds.value]).toEqual([
    ['toast', 'fuzzy'],
    'ri',
    12,
  ]);
  expect(
    Object.fromEntries(
      Object.entries({ ...settings, ...wordle.settings }).map(([name, one]) => [
        name,
        one.current.value,
      ]),
    ),
  ).toMatchObject({
    length: 8,
    theme: 'dark',
    strip: 'qwerty',
    shapes: true,
    showTimer: false,
    showBadge: false,
    realWordsOnly: true,
    palette: { correct: '#f5793a' },
  });
  expect(['folded', 'damageFound'].map(page.flag)).toEqual([true, false]);
  wordle.show('daily', 65);
  expect(wordle.game.value.guesses).toEqual(['jumpy']);
  wordle.show('unlimited');
  wordle.undo();
  await wait();
  expect(page.board()).toEqual(['toast ..G..']);
});

test('Quartiles records of version 1 open whole', async () => {
  const page = await createWorld({ ...local, ...quartiles }).open();
  const model = await openQuartiles(page);
  for (const [mode, stats] of Object.entries(RANKS)) expect(page.rankStats(mode)).toEqual(stats);
  expect([
    model.game.value.found.length,
    model.game.value.hints.length,
    model.tray.value.pending,
  ]).toEqual([2, 1, 'th']);
  model.show('made', 'abc-def');
  await wait();
  expect(model.game.value).toMatchObject({ title: '“2026” {é}', gaveUp: true });
  expect([page.settings.game.current.value, page.flag('damageFound')]).toEqual([
    'quartiles',
    false,
  ]);
});

test('sync keys of version 1 open whole, and need no rewriting', async () => {
  const fleet = createFleet();
  for (const [key, value] of Object.entries(synced)) fleet.account.plant(key, value);
  const device = fleet.addDevice();
  await fleet.settle();
  expect(await device.stats()).toEqual(STATS);
  expect(await device.rankStats('daily')).toEqual(RANKS.daily);
  expect(ENGLISH_KINDS.games.readDaily(await device.view(), 69).guesses).toEqual(['toast']);
  // The hints of the game in play get a key of their own beside it.
  expect(Object.fromEntries(fleet.account.server)).toEqual({
    ...synced,
    'wordle-hints.1.40-1.2026-03.vlmzv3': '{"69":{"guesses":["toast"],"rows":[0,1]}}',
  });
});

test('a backup of version 1 opens whole', async () => {
  const text = readFileSync('tests/fixtures/backup-1.json', 'utf8');
  const device = createFleet().addDevice();
  await device.import(text);
  const { 'wordle-unlimited.1': table, ...records } = JSON.parse(text).records;
  expect(await device.stats()).toEqual(STATS);
  expect(await device.rankStats('daily')).toEqual(RANKS.daily);
  expect(await device.view()).toMatchObject({
    ...records,
    'wordle-unlimited.1': { decks: table.decks },
  });
});

test('a Quartiles move of version 2, and review scores of version 1, open whole', async () => {
  const page = await createWorld(tiers).open();
  expect(page.rankStats('daily').boards).toEqual([0, 0, 0, 0, 0, 0, 1]);
  await page.recordStore.include('wordle-reviews.1.2026-03');
  expect(readScores(page.recordStore.records.value, 'en')).toEqual([
    { at: 1773050000000, skill: 81, luck: 44 },
  ]);
});

test('links and the new tab’s settings of version 1 open whole', async () => {
  const page = await createWorld(newTab).open();
  expect(createLinks(page.app).all.value).toEqual([
    { id: 'bbbbbbbbbbbb', name: 'Café <b>', url: 'http://localhost:3000/', order: 0.5 },
    { id: 'aaaaaaaaaaaa', name: 'Wikipedia', url: 'https://wikipedia.org/', order: 1 },
  ]);
  expect([
    page.settings.backdrop.current.value,
    createNewTab(page.app).isGameHidden.value,
    page.flag('damageFound'),
  ]).toEqual(['meadow', true, false]);
});

test('a creator’s draft of version 1 opens whole', async () => {
  const { recordStore } = await createWorld(creator).open();
  expect(draftIn(recordStore).current.value).toEqual({
    words: ['Waterfall', 'rain fo', '', '', ''],
    title: 'Wild places',
    tiles: [],
  });
});
