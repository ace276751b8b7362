import type { Day } from '../../../calendar/day.ts';
import { streaksOf } from '../../../history/streak.ts';
import { type Figures, type ImportedStats, playedIn, sum, wonIn } from './imported-stats.ts';
import { type DailyResult, fastest } from './results.ts';
import { EMPTY_TALLY, latestOf, type Tally } from './tallies.ts';

export type Stats = Figures & { bestSeconds: number };

/** A whole percentage, which reads 100 only if nothing is missing. */
export function percentOf(part: number, whole: number): number {
  return Math.min(Math.round((100 * part) / (whole || 1)), part < whole ? 99 : 100);
}

export const winRateOf = (stats: Stats): number => percentOf(wonIn(stats), playedIn(stats));

function totalOf(parts: readonly Partial<Stats>[]): Omit<Stats, 'streak'> {
  return {
    wins: EMPTY_TALLY.wins.map((_, at) => sum(parts.map((part) => part.wins?.[at] ?? 0))),
    otherWins: sum(parts.map((part) => part.otherWins ?? 0)),
    losses: sum(parts.map((part) => part.losses ?? 0)),
    bestSeconds: parts.map((part) => part.bestSeconds ?? 0).reduce(fastest, 0),
    bestStreak: Math.max(0, ...parts.map((part) => part.bestStreak ?? 0)),
  };
}

/** @param isYesterdayOpen Yesterday's game was begun on the day, so a win today still counts. */
export function dailyStats(
  results: ReadonlyMap<Day, DailyResult>,
  importedStats: readonly ImportedStats[],
  today: Day,
  isYesterdayOpen: boolean,
): Stats {
  const wins = [...results].flatMap(([day, win]) => (win === 'lost' ? [] : [{ day, ...win }]));
  const daysWon = wins.filter((win) => win.onTheDay).map((win) => win.day);
  const isOpen = isYesterdayOpen && !results.has(today - 1);
  const firstOpenDay = results.has(today) ? today + 1 : today - (isOpen ? 1 : 0);
  const { streak, bestStreak } = streaksOf(daysWon, importedStats, firstOpenDay, today);
  const own = {
    wins: EMPTY_TALLY.wins.map((_, at) => wins.filter((win) => win.guesses === at + 1).length),
    losses: results.size - wins.length,
    bestSeconds: wins.map((win) => win.seconds).reduce(fastest, 0),
    bestStreak,
  };
  return { ...totalOf([own, ...importedStats]), streak };
}

/** Adds up the tallies of every install. */
export function unlimitedStats(tallies: readonly Tally[]): Stats {
  return { ...totalOf(tallies), streak: latestOf(tallies)?.streak ?? 0 };
}
