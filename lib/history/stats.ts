import type { Day } from '../calendar/day.ts';
import { type DailyResult, fastest } from './daily-results.ts';
import { streaksOf } from './streak.ts';
import { EMPTY_TALLY, type Tally } from './tally.ts';

export type Stats = Omit<Tally, 'playedAt'>;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

export const playedIn = (stats: Stats): number => sum(stats.wins) + stats.losses;

/** A whole percentage, which reads 100 only if no game was lost. */
export function winRateOf(stats: Stats): number {
  const rate = Math.round((100 * sum(stats.wins)) / (playedIn(stats) || 1));
  return stats.losses > 0 ? Math.min(rate, 99) : rate;
}

/** @param isYesterdayOpen Yesterday's game was begun on the day, so a win today still counts. */
export function dailyStats(
  results: ReadonlyMap<Day, DailyResult>,
  today: Day,
  isYesterdayOpen: boolean,
): Stats {
  const wins = [...results].flatMap(([day, win]) => (win === 'lost' ? [] : [{ day, ...win }]));
  const daysWon = wins.filter((win) => win.onTheDay).map((win) => win.day);
  const isOpen = isYesterdayOpen && !results.has(today - 1);
  const firstOpenDay = results.has(today) ? today + 1 : today - (isOpen ? 1 : 0);
  return {
    wins: EMPTY_TALLY.wins.map((_, at) => wins.filter((win) => win.guesses === at + 1).length),
    losses: results.size - wins.length,
    bestSeconds: wins.map((win) => win.seconds).reduce(fastest, 0),
    ...streaksOf(daysWon, firstOpenDay, today),
  };
}

/** Adds up the tallies of every install. */
export function unlimitedStats(tallies: readonly Tally[]): Stats {
  const [latest] = [...tallies].sort((a, b) => b.playedAt - a.playedAt || b.streak - a.streak);
  return {
    wins: EMPTY_TALLY.wins.map((_, at) => sum(tallies.map((tally) => tally.wins[at] ?? 0))),
    losses: sum(tallies.map((tally) => tally.losses)),
    bestSeconds: tallies.map((tally) => tally.bestSeconds).reduce(fastest, 0),
    bestStreak: Math.max(0, ...tallies.map((tally) => tally.bestStreak)),
    streak: latest?.streak ?? 0,
  };
}
