import type { Day } from '../../../calendar/day.ts';
import { type Streaks, streaksOf } from '../../../history/streak.ts';
import { defineYear, digitAt, writeDigits } from '../../../history/year.ts';
import { sum } from '../../wordle/records/imported-stats.ts';
import { latestOf, type Run } from '../../wordle/records/tallies.ts';
import { EXPERT, type Game, RANKS, rankOf } from '../rules/game.ts';

/** A day of Quartiles: the best rank reached, and the best reached on the day. */
export type DayRanks = { best: number; onTheDay: number };

export const RANK_YEAR_PATTERN = /^(?:[A-H]{2}){0,366}$/;

export const rankYear = defineYear(2, (a, b) =>
  writeDigits(...[0, 1].map((at) => Math.max(digitAt(a, at), digitAt(b, at)))),
);

/** A year's results with those of one more game from that year. */
export function withRank(year: string, day: Day, game: Game): string {
  const [first, last] = game.days ?? [Infinity, Infinity];
  const rank = rankOf(game);
  const cell = writeDigits(rank, first <= day && last <= day + 1 ? rank : 0);
  return rankYear.merge(year, rankYear.of(day, cell));
}

export function ranksIn(yearNumber: number, year: string): [Day, DayRanks][] {
  return rankYear
    .cells(yearNumber, year)
    .map(([day, cell]) => [day, { best: digitAt(cell, 0), onTheDay: digitAt(cell, 1) }]);
}

/** One install's Unlimited boards. `reached` counts those that got to each rank, so it only grows. */
export type RankTally = Run & { reached: number[] };

/** `boards` counts those that stand at each rank. Themed boards have no streaks. */
export type RankStats = Partial<Streaks> & { boards: number[] };

export const boardsAt = (ranks: readonly number[]): number[] =>
  RANKS.map((_, index) => ranks.filter((rank) => rank === index + 1).length);

/** @param isYesterdayOpen Yesterday's board was begun on the day, so Expert today still counts. */
export function dailyRankStats(
  results: ReadonlyMap<Day, DayRanks>,
  today: Day,
  isYesterdayOpen: boolean,
): RankStats {
  const daysWon = [...results].filter(([, ranks]) => ranks.onTheDay >= EXPERT).map(([day]) => day);
  return {
    boards: boardsAt([...results.values()].map(({ best }) => best)),
    ...streaksOf(daysWon, [], isYesterdayOpen ? today - 1 : today, today),
  };
}

export function unlimitedRankStats(tallies: readonly RankTally[]): RankStats {
  const reached = (index: number): number => sum(tallies.map((tally) => tally.reached[index] ?? 0));
  return {
    boards: RANKS.map((_, index) => reached(index) - reached(index + 1)),
    streak: latestOf(tallies)?.streak ?? 0,
    bestStreak: Math.max(0, ...tallies.map((tally) => tally.bestStreak)),
  };
}
