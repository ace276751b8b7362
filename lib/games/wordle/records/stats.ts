import type { Day } from '../../../calendar/day.ts';
import { isOnTheDay } from '../../../daily/status.ts';
import { percentOf, sum } from '../../../history/counts.ts';
import { mergeRuns } from '../../../history/run.ts';
import { streaksOf } from '../../../history/streak.ts';
import type { Records } from '../../../storage/store.ts';
import { WORD_LENGTH } from '../rules/game.ts';
import type { Mode } from './device.ts';
import { noWins } from './fields.ts';
import { dailyGames } from './games.ts';
import type { Totals } from './imported-stats.ts';
import { playedIn, readImportedStats, SOURCES, wonIn } from './imported-stats.ts';
import { dailyResults, fastest } from './results.ts';
import { readTallyRows } from './tallies.ts';

export type Stats = Totals & { bestSeconds: number };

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

export function readDailyStats(records: Records, today: Day): Stats {
  const results = dailyResults.readDays(records);
  const imported = SOURCES.flatMap((source) => readImportedStats(records, source) ?? []);
  const wins = [...results].flatMap(([day, win]) => (win === 'lost' ? [] : [{ day, ...win }]));
  const daysWon = wins.filter((win) => win.onTheDay).map((win) => win.day);
  const yesterdays = dailyGames.readDaily(records, today - 1);
  const isYesterdayOpen =
    yesterdays && isOnTheDay(today - 1, yesterdays.begunOn, today) && !results.has(today - 1);
  const firstOpenDay = results.has(today) ? today + 1 : today - (isYesterdayOpen ? 1 : 0);
  const { streak, bestStreak } = streaksOf(daysWon, imported, firstOpenDay, today);
  const own = {
    wins: noWins().map((_, at) => wins.filter((win) => win.guesses === at + 1).length),
    losses: results.size - wins.length,
    bestSeconds: wins.map((win) => win.seconds).reduce(fastest, 0),
    bestStreak,
  };
  return { ...totalOf([own, ...imported]), streak };
}

/** Adds up the tallies of every install. */
export function readUnlimitedStats(records: Records, length = WORD_LENGTH): Stats {
  const rows = readTallyRows(records, length);
  return { ...totalOf(rows), streak: mergeRuns(...rows).streak };
}

/** @param length Unlimited has stats for each word length. */
export const readStats = (records: Records, mode: Mode, today: Day, length?: number): Stats =>
  mode === 'daily' ? readDailyStats(records, today) : readUnlimitedStats(records, length);
