import { describe, expect, test, vi } from 'vitest';
import { readBadge } from '../../../lib/daily/badge.ts';
import { GAMES } from '../../../lib/games/index.ts';
import { removeImportedStats } from '../../../lib/games/wordle/model/imports.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';

import local from '../../fixtures/local-1.json';
import { MISSES, unlimited } from '../../support/games.ts';
import { openWithData as open, timesRecord as record } from '../../support/player-data.ts';
import { registry } from '../../support/registry.ts';
import { createWorld, wait, wordSource } from '../../support/world.ts';

// 2026-03-10 is day 69.

describe('a backup', () => {
  test('imported twice is the same as once, and the preview says so', async () => {
    const { text } = await (await open(createWorld(local))).playerData.backup();
    const world = createWorld();
    const page = await open(world);
    const preview = await page.preview(text);
    expect(preview.figures).toContainEqual({
      name: 'Wordle in English, Daily: streak',
      before: 0,
      after: 32,
    });
    expect(await world.dump()).toEqual({});

    await page.import(text);
    const once = await world.dump();
    expect((await page.preview(text)).changesAnything).toBe(false);
    await page.import(text);
    expect(await world.dump()).toEqual(once);
    expect(once['install.1']).toBeUndefined();
  });

  test('that is old removes nothing newer', async () => {
    const page = await open(createWorld({ ...local, ...unlimited('crane') }));
    const { text } = await page.playerData.backup();
    page.wordle.erase();
    page.wordle.erase();
    await page.winDaily(69);
    page.wordle.show('unlimited');
    await page.guess('crane');
    page.settings.theme.set('light');
    const before = [page.stats('daily'), page.stats('unlimited'), page.board()];
    await page.import(text);
    expect([page.stats('daily'), page.stats('unlimited'), page.board()]).toEqual(before);
    expect([before[0].streak, page.settings.theme.current.value]).toEqual([33, 'light']);
  });

  test('holds months that no page has read, and games that could not be written', async () => {
    const world = createWorld(local, '2026-08-01T09:00');
    const set = () => Promise.reject(new Error('quota'));
    const page = await open(world, { store: { ...world.store, set } });
    await page.winDaily(213);
    const keys = Object.keys(JSON.parse((await page.playerData.backup()).text).records);
    expect(keys).toEqual(
      expect.arrayContaining(['wordle-games.1.2026-03', 'wordle-games.1.2026-08']),
    );
  });

  test('is not needed to undo a reset on the same device', async () => {
    const page = await open(createWorld(local));
    const before = [page.stats('daily'), page.stats('unlimited')];
    await page.done(page.playerData.reset());
    expect([playedIn(page.stats('daily')), page.settings.theme.current.value]).toEqual([0, 'dark']);
    await page.done(page.playerData.reset());
    await page.undoReset();
    expect([page.stats('daily'), page.stats('unlimited')]).toEqual(before);
  });
});

describe('an imported record', () => {
  test.each([
    ['nothing won yet, the next day', [], 70, 20],
    ['nothing won, two days on', [], 71, 0],
    ['the import day won', [69], 70, 21],
    ['only the next day won', [70], 70, 21],
    ['both won', [69, 70], 71, 22],
    ['a later day won', [71], 71, 1],
    ['days before the import won too', [67, 68, 69], 69, 21],
  ])('carries its streak with %s', async (_, daysWon, today, streak) => {
    const world = createWorld();
    let page = null;
    for (let day = 67; day <= today; day++) {
      vi.setSystemTime(new Date(2026, 0, day, 9));
      page = await open(world);
      if (day === 69) await page.import(record());
      if (daysWon.includes(day)) await page.winDaily(day);
    }
    expect(page.stats('daily')).toMatchObject({ streak, bestStreak: Math.max(20, streak) });
  });

  test('replaces the one from its source, adds to other sources, and can be removed and restored', async () => {
    const page = await open(createWorld());
    await page.import(record());
    await page.import(record({ gamesPlayed: 95 }));
    await page.import(
      '{"winDistribution":[0,0,1,0,0,0],"gamesFailed":1,"currentStreak":0,"bestStreak":1,"totalGames":2}',
    );
    expect(playedIn(page.stats('daily'))).toBe(97);
    const { text } = await page.playerData.backup();
    await page.done(removeImportedStats(page.app, page.wordle.kinds, 'nyt'));
    expect(playedIn(page.stats('daily'))).toBe(2);
    await page.import(text);
    expect(playedIn(page.stats('daily'))).toBe(97);
  });
});

describe('the same games from another source', () => {
  const withChart = record({ guesses: { 3: 40, 4: 50 } });
  const screen = (streak, played = 100) =>
    `${played} Played, 90 Win %, ${streak} Current Streak, 20 Best Streak`;

  test.each([20, 0])(
    'count once, and keep their chart and streak beside one of %i',
    async (streak) => {
      const world = createWorld();
      await (await open(world)).import(withChart);
      vi.setSystemTime(new Date(2026, 0, 70, 9));
      const page = await open(world);
      await page.winDaily(70);
      const before = page.stats('daily');
      await page.import(screen(streak));
      expect([page.stats('daily'), before.streak]).toEqual([before, 21]);
    },
  );

  test('are then that source’s record, and an old backup does not bring the other back', async () => {
    const page = await open(createWorld());
    await page.import(screen(20));
    const { text } = await page.playerData.backup();
    await page.import(withChart);
    await page.import(record({ gamesPlayed: 101 }));
    await page.import(text);
    expect(playedIn(page.stats('daily'))).toBe(101);
    await page.import(screen(0, 40));
    expect(playedIn(page.stats('daily'))).toBe(141);
  });

  test('a preview says when a chart will go', async () => {
    const page = await open(createWorld());
    await page.import(withChart);
    expect((await page.preview(record())).changesAnything).toBe(false);
    expect((await page.preview(record({ gamesPlayed: 101 }))).description).toContain('chart goes');
  });
});

describe('the archive', () => {
  test('a past day counts as played, and extends no streak', async () => {
    const page = await open(createWorld());
    await page.winDaily(68);
    await page.winDaily(69);
    expect(page.stats('daily')).toMatchObject({ wins: [2, 0, 0, 0, 0, 0], streak: 1 });
  });

  test('a day with a result replays as practice, as often as wanted, and changes nothing', async () => {
    const page = await open(createWorld());
    page.wordle.show('daily', 60);
    await page.guess(...MISSES);
    const stats = page.stats('daily');
    for (const _ of [1, 2]) {
      page.wordle.replay();
      expect(page.board()).toEqual([]);
      await page.guess(wordSource.dailySecret(60));
      expect([page.wordle.isOver.value, page.stats('daily')]).toEqual([true, stats]);
      await wait(1000);
    }
    page.wordle.show('daily', 60);
    expect(page.wordle.game.value.guesses).toEqual(MISSES);
  });

  test('a day whose result came from another device is practice from the start', async () => {
    const page = await open(createWorld({ 'wordle-results.1.2026': 'BAA' }));
    await page.winDaily(1);
    expect(page.wordle.slot.value).toBe('practice');
    expect(page.stats('daily')).toMatchObject({ losses: 1, bestSeconds: 0 });
  });

  test('a look at another day costs neither the letters nor the time of today’s', async () => {
    const page = await open(createWorld());
    page.wordle.show('daily');
    page.type('cra');
    await wait(3000);
    page.wordle.show('daily', 62);
    page.type('x');
    await wait(9000);
    page.wordle.show('daily');
    await wait(9000);
    expect([page.board(), page.wordle.timer.seconds.value]).toEqual([['cra'], 3]);
  });
});

test('the badge counts today’s open dailies, unless it is switched off', async () => {
  const world = createWorld();
  const page = await open(world);
  const badges = () =>
    Promise.all([69, 70].map((day) => readBadge(world.store, registry, GAMES, day)));
  expect(await badges()).toEqual(['2', '2']);
  await page.winDaily(69);
  expect(await badges()).toEqual(['1', '2']);
  page.settings.showBadge.set(false);
  expect(await badges()).toEqual(['', '']);
});
