import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH_KINDS } from '../../../../lib/games/wordle/records/kinds.ts';
import { readDailyStats } from '../../../../lib/games/wordle/records/stats.ts';
import { resultEntry } from '../../../../lib/guessing/records/results.ts';
import { winRateOf } from '../../../../lib/guessing/records/stats.ts';
import { game, MISSES } from '../../../support/games.ts';

const mergeYears = ENGLISH_KINDS.results.playerData.merge;
const win = (day, misses = 2, more = {}) =>
  game('crane', [...MISSES.slice(0, misses), 'crane'], { begunOn: day, endedOn: day, ...more });
const loss = (day) => game('crane', MISSES, { begunOn: day, endedOn: day });
const resultsOf = (games) =>
  games.reduce(
    (records, [day, one]) => Object.assign(records, resultEntry(ENGLISH_KINDS, records, day, one)),
    {},
  );
const yearOf = (games) => ENGLISH_KINDS.results.read(resultsOf(games), '2026') ?? '';
const statsOf = (games, today, saved = {}) =>
  readDailyStats(ENGLISH_KINDS, { ...resultsOf(games), ...saved }, today);
const wins = (...days) => days.map((day) => [day, win(day)]);

test.each([
  ['won Monday, skipped Tuesday, won Wednesday', wins(5, 7), 7, 1, 1],
  ['today still unplayed', wins(5, 6), 7, 2, 2],
  ['yesterday skipped', wins(4, 5), 7, 0, 2],
  ['today lost', [...wins(5, 6), [7, loss(7)]], 7, 0, 2],
  ['the gap filled from the archive', [...wins(5, 7), [6, win(7)]], 7, 1, 1],
  ['won by the end of the next day', [...wins(5), [6, win(6, 2, { endedOn: 7 })]], 7, 2, 2],
  ['won two days later', [...wins(5, 7), [6, win(6, 2, { endedOn: 8 })]], 8, 1, 1],
  ['the date gone backward', wins(5, 6, 7), 6, 3, 3],
  ['wins made with the clock far ahead', wins(7, 300, 301), 7, 1, 2],
])('streaks with %s', (_, games, today, streak, bestStreak) => {
  expect(statsOf(games, today)).toMatchObject({ streak, bestStreak });
});

test('the streak stands while yesterday’s game can still be won', () => {
  const begun = ENGLISH_KINDS.games.entry(
    { 6: game('crane', ['toast'], { begunOn: 6 }) },
    '2026-01',
  );
  expect(statsOf(wins(4, 5), 7, begun).streak).toBe(2);
});

test('stats count wins by guesses, losses, and the best time', () => {
  const games = [
    [1, win(1, 0, { elapsed: 95_900 })],
    [2, win(9, 5, { elapsed: 99_000_000 })],
    [3, loss(3)],
    [4, win(4, 1, { revealed: true, elapsed: 1000 })],
  ];
  const stats = statsOf(games, 9);
  expect(stats).toMatchObject({ wins: [1, 0, 0, 0, 0, 1], losses: 2, bestSeconds: 95 });
  expect(winRateOf(stats)).toBe(50);
});

test('one loss in a thousand is not shown as 100%', () => {
  expect(winRateOf({ wins: [999], otherWins: 0, losses: 1 })).toBe(99);
});

test('a day keeps its best outcome and, apart from it, its fastest win', () => {
  const games = [win(3, 4, { elapsed: 90_000 }), win(9, 0, { elapsed: 20_000 }), loss(3)];
  expect([...ENGLISH_KINDS.results.readDays(resultsOf(games.map((one) => [3, one])))]).toEqual([
    [3, { guesses: 5, seconds: 20, onTheDay: true, hard: false, hinted: false }],
  ]);
});

test('merging years is commutative, associative and idempotent', () => {
  const played = fc
    .tuple(fc.integer({ min: 1, max: 6 }), fc.nat(6), fc.nat(2), fc.boolean(), fc.nat(9_000_000))
    .map(([day, misses, late, hard, elapsed]) => [
      day,
      misses === 6 ? loss(day) : win(day + late, misses, { hard, elapsed }),
    ]);
  const year = fc.array(played, { maxLength: 8 }).map(yearOf);
  fc.assert(
    fc.property(year, year, year, (a, b, c) => {
      expect(mergeYears(a, b)).toBe(mergeYears(b, a));
      expect(mergeYears(mergeYears(a, b), c)).toBe(mergeYears(a, mergeYears(b, c)));
      expect(mergeYears(a, a)).toBe(a);
      expect(ENGLISH_KINDS.results.parse(mergeYears(a, b))).toBeDefined();
    }),
  );
});
