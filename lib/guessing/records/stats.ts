import type { Day } from '../../calendar/day.ts';
import { percentOf, sum } from '../../daily/counts.ts';
import { mergeRuns } from '../../daily/run.ts';
import { isOnTheDay } from '../../daily/status.ts';
import type { DailyStreaks } from '../../daily/streak.ts';
import { type ImportedStreak, type Streaks, streaksOf } from '../../daily/streak.ts';
import type { Schedule } from '../../embed/schedule.ts';
import { epochs } from '../../storage/kinds/install-and-sync.ts';
import type { Records } from '../../storage/store.ts';
import { WORD_LENGTH } from '../game.ts';
import type { GuessingKinds } from './kinds.ts';
import { fastest } from './results.ts';
import { readTallyRows } from './tallies.ts';
import { guessesAt, noWins } from './wins.ts';

/** What a player's games add up to. `otherWins` are those whose number of guesses is not known. */
export type Totals = Streaks & { wins: number[]; otherWins: number; losses: number };

export type Stats = Totals & DailyStreaks & { bestSeconds: number };

/** What a player has brought along from other sites. */
export type Imports = {
  totals: (Totals & ImportedStreak)[];
  /** Whether the daily of an import's day was lost only later, which ends no streak. */
  isLateLoss(day: Day): boolean;
  /** Whether a day that was missed here was won at another site. */
  isBridged?(day: Day): boolean;
};

const NO_IMPORTS: Imports = { totals: [], isLateLoss: () => false };

export const wonIn = ({ wins, otherWins }: Totals): number => sum(wins) + otherWins;

export const playedIn = (totals: Totals): number => wonIn(totals) + totals.losses;

export const winRateOf = (stats: Stats): number => percentOf(wonIn(stats), playedIn(stats));

function totalOf(parts: readonly Partial<Stats>[]): Omit<Stats, 'streak'> {
  return {
    wins: noWins().map((_, at) => sum(parts.map((part) => part.wins?.[at] ?? 0))),
    otherWins: sum(parts.map((part) => part.otherWins ?? 0)),
    losses: sum(parts.map((part) => part.losses ?? 0)),
    bestSeconds: parts.map((part) => part.bestSeconds ?? 0).reduce(fastest, 0),
    bestStreak: Math.max(0, ...parts.map((part) => part.bestStreak ?? 0)),
  };
}

export function isYesterdayOpen(
  { games, results, timers }: GuessingKinds,
  records: Records,
  today: Day,
): boolean {
  const [day, resetOn] = [today - 1, epochs.read(records)?.day ?? 0];
  const begun =
    games.readDaily(records, day) ??
    // A reset clears a day's game, and leaves its timer.
    timers.read(records, 'daily')?.find(({ board }) => board === day && day >= resetOn);
  return !!begun && isOnTheDay(day, begun.begunOn, today) && !results.readDay(records, day);
}

export function countDailies(
  kinds: GuessingKinds,
  records: Records,
  today: Day,
  schedule?: Schedule,
  { totals, isLateLoss, isBridged } = NO_IMPORTS,
): Stats {
  const results = kinds.results.readDays(records);
  const history = {
    won: [...results].flatMap(([day, result]) => (result !== 'lost' && result.onTheDay ? day : [])),
    isLost: (day: Day) => results.get(day) === 'lost' && !isLateLoss(day),
    isYesterdayOpen: isYesterdayOpen(kinds, records, today),
    isDayOff: (day: Day) =>
      !!isBridged?.(day) || (!!schedule && !schedule.has(day) && !results.has(day)),
    imported: totals,
  };
  const { bestStreak, ...streaks } = streaksOf(history, today);
  const wins = [...results.values()].filter((result) => result !== 'lost');
  const own = {
    wins: noWins()
      .map((_, at) => guessesAt(kinds.fields, at))
      .map((guesses) => wins.filter((win) => win.guesses === guesses).length),
    losses: results.size - wins.length,
    bestSeconds: wins.map((win) => win.seconds).reduce(fastest, 0),
    bestStreak,
  };
  return { ...totalOf([own, ...totals]), ...streaks };
}

/** Adds up the tallies of every install. */
export function readUnlimitedStats(
  kinds: GuessingKinds,
  records: Records,
  length = WORD_LENGTH,
): Stats {
  const rows = readTallyRows(kinds, records, length);
  return { ...totalOf(rows), streak: mergeRuns(...rows).streak };
}

/** The average number of guesses of the wins whose guesses are known. */
export function averageGuesses({ fields }: GuessingKinds, { wins }: Totals): number | undefined {
  return sum(wins) > 0
    ? sum(wins.map((count, at) => count * guessesAt(fields, at))) / sum(wins)
    : undefined;
}
