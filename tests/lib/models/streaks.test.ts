import { describe, expect, test, vi } from 'vitest';
import { dayOfDate } from '../../../lib/calendar/day.ts';
import { newGame } from '../../../lib/games/quartiles/rules/game.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import { PUZZLE } from '../../support/boards.ts';
import { openWithData, timesRecord } from '../../support/player-data.ts';
import { openQuartiles } from '../../support/quartiles.ts';
import { createWorld, wait, wordSource } from '../../support/world.ts';

// A world starts on day 69.
function on(day, world, hour = 9, minute = 0) {
  vi.setSystemTime(new Date(2026, 0, day, hour, minute));
  return openWithData(world);
}

const streakOf = (page) => page.stats('daily').streak;
const seeded = () => createWorld({ 'quartiles-games.1.2026-03': { 69: newGame(PUZZLE) } });

describe('a clock that was ahead', () => {
  test('leaves no board from the future as the default, in either game', async () => {
    const world = createWorld();
    const ahead = await on(434, world);
    ahead.wordle.show('daily');
    await ahead.guess('zzzzz');
    const quartiles = await openQuartiles(ahead);
    quartiles.show('daily');
    quartiles.toggle(0);
    await wait();
    const page = await on(69, world);
    expect([page.wordle.day.value, (await openQuartiles(page)).selected.value.id]).toEqual([
      69,
      '69',
    ]);
  });

  test('does not cost today’s daily its place in the streak', async () => {
    const world = seeded();
    const ahead = await on(434, world);
    ahead.wordle.show('daily', 69);
    await ahead.guess('zzzzz');
    const early = await openQuartiles(ahead);
    early.show('daily', 69);
    await early.enter();
    await early.enter('war');
    const page = await on(69, world);
    await page.guess(wordSource.dailySecret(69));
    await (await openQuartiles(page)).enter(...PUZZLE.words);
    expect([streakOf(page), page.rankStats('daily').streak]).toEqual([1, 1]);
  });

  test('dates an import anew when it is made again', async () => {
    const world = createWorld();
    await (await on(434, world)).import(timesRecord());
    const page = await on(69, world);
    await page.import(timesRecord());
    await page.winDaily(69);
    expect(streakOf(page)).toBe(21);
  });
});

describe('an imported streak', () => {
  test('ends with a loss on the day of its import', async () => {
    const world = createWorld();
    const first = await on(69, world);
    await first.import(timesRecord());
    await first.loseDaily(69);
    expect(streakOf(first)).toBe(0);
    expect((await first.preview(timesRecord({ gamesPlayed: 101 }))).description).toContain(
      'was lost here',
    );
    const next = await on(70, world);
    await next.winDaily(70);
    expect(streakOf(next)).toBe(1);
  });

  test('outlasts a loss of that day in the archive', async () => {
    const world = createWorld();
    await (await on(69, world)).import(timesRecord());
    const page = await on(70, world);
    await page.winDaily(70);
    await page.loseDaily(69);
    expect(page.stats('daily')).toMatchObject({ streak: 21, losses: 11 });
  });

  test('that has lapsed starts again with a newer record, as the preview promises', async () => {
    const world = createWorld();
    await (await on(69, world)).import(timesRecord());
    const page = await on(80, world);
    const newer = timesRecord({ gamesPlayed: 130, gamesWon: 119 });
    expect((await page.preview(newer)).description).toContain('to carry its streak on');
    await page.import(newer);
    await page.winDaily(80);
    expect(streakOf(page)).toBe(21);
  });

  test('that is going on keeps its wins when the record is corrected', async () => {
    const world = createWorld();
    await (await on(69, world)).import(timesRecord());
    for (const day of [69, 70]) await (await on(day, world)).winDaily(day);
    const page = await on(71, world);
    const corrected = timesRecord({ gamesPlayed: 101 });
    expect((await page.preview(corrected)).description).toContain('goes on here');
    await page.import(corrected);
    expect(streakOf(page)).toBe(22);
  });

  test.each([
    [600, 'Its streak has ended', 1],
    [67 - dayOfDate(2021, 6, 19), 'its last win was 2 days ago', 1],
    [68 - dayOfDate(2021, 6, 19), 'to carry its streak on', 21],
  ])(
    'whose last win was on the Times’ day %i says “%s”',
    async (lastWonDayOffset, words, streak) => {
      const page = await on(69, createWorld());
      const record = timesRecord({ lastWonDayOffset });
      expect((await page.preview(record)).description).toContain(words);
      await page.import(record);
      await page.winDaily(69);
      expect(page.stats('daily')).toMatchObject({ streak, bestStreak: Math.max(streak, 20) });
    },
  );
});

describe('a reset', () => {
  const played = (page) => playedIn(page.stats('daily')) + playedIn(page.stats('unlimited'));

  test('is undone by itself, and an earlier one is offered apart', async () => {
    const page = await on(69, createWorld());
    await page.import(timesRecord({ gamesPlayed: 213 }));
    await page.reset();
    for (const _ of [1, 2]) await page.winUnlimited();
    await page.reset();
    await page.undoReset();
    expect([played(page), (await page.playerData.resets()).length]).toEqual([2, 1]);
    await page.undoReset();
    expect([played(page), await page.playerData.resets()]).toEqual([215, []]);
  });

  test('that a backup undoes leaves the Unlimited streak whole, however often it is imported', async () => {
    const page = await on(69, createWorld());
    await page.winUnlimited();
    const { text } = await page.playerData.backup();
    await page.reset();
    await page.winUnlimited();
    for (const _ of [1, 2]) await page.import(text);
    expect(page.stats('unlimited')).toMatchObject({ streak: 2, bestStreak: 2 });
  });

  test('leaves a Quartiles board in play to be counted whole', async () => {
    const dealt = { round: 1, recent: [], game: newGame(PUZZLE) };
    const page = await on(69, createWorld({ 'quartiles-table.1.unlimited': dealt }));
    const quartiles = await openQuartiles(page);
    quartiles.show('unlimited');
    await quartiles.enter('war');
    await page.reset();
    await quartiles.enter(...PUZZLE.words);
    expect(page.rankStats('unlimited').boards).toEqual([0, 0, 0, 0, 0, 0, 1]);
  });
});

describe('a Quartiles daily', () => {
  test('counts for the day of its first touch', async () => {
    const page = await on(69, seeded(), 23, 57);
    const quartiles = await openQuartiles(page);
    await quartiles.enter('ranwar');
    await wait(4 * 60_000);
    await quartiles.enter(...PUZZLE.words);
    expect([page.wallClock.today.value, page.rankStats('daily').streak]).toEqual([70, 1]);
  });

  test('that is given up ends the streak at once, as a lost Wordle does', async () => {
    const page = await on(69, seeded());
    page.recordStore.save({ 'quartiles-results.1.2026': `${'AA'.repeat(67)}GG` });
    const quartiles = await openQuartiles(page);
    expect(page.rankStats('daily').streak).toBe(1);
    quartiles.giveUp();
    expect(page.rankStats('daily').streak).toBe(0);
  });
});
