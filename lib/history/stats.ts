import type { Day } from '../calendar/day.ts';
import { type Baseline, type Figures, playedIn, sum, wonIn } from './baseline.ts';
import { type DailyResult, fastest } from './daily-results.ts';
import { streaksOf } from './streak.ts';
import { EMPTY_TALLY, type Tally } from './tally.ts';

export type Stats = Figures & { bestSeconds: number };

/** A whole percentage, which reads 100 only if no game was lost. */
export function winRateOf(stats: Stats): number {
  const rate = Math.round((100 * wonIn(stats)) / (playedIn(stats) || 1));
  return stats.losses > 0 ? Math.min(rate, 99) : rate;
}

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
  baselines: readonly Baseline[],
  today: Day,
  isYesterdayOpen: boolean,
): Stats {
  const wins = [...results].flatMap(([day, win]) => (win === 'lost' ? [] : [{ day, ...win }]));
  const daysWon = wins.filter((win) => win.onTheDay).map((win) => win.day);
  const isOpen = isYesterdayOpen && !results.has(today - 1);
  const firstOpenDay = results.has(today) ? today + 1 : today - (isOpen ? 1 : 0);
  const { streak, bestStreak } = streaksOf(daysWon, baselines, firstOpenDay, today);
  const own = {
    wins: EMPTY_TALLY.wins.map((_, at) => wins.filter((win) => win.guesses === at + 1).length),
    losses: results.size - wins.length,
    bestSeconds: wins.map((win) => win.seconds).reduce(fastest, 0),
    bestStreak,
  };
  return { ...totalOf([own, ...baselines]), streak };
}

/** Adds up the tallies of every install. */
export function unlimitedStats(tallies: readonly Tally[]): Stats {
  const [latest] = [...tallies].sort((a, b) => b.playedAt - a.playedAt || b.streak - a.streak);
  return { ...totalOf(tallies), streak: latest?.streak ?? 0 };
}
