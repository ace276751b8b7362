import type { Day } from '../../../calendar/day.ts';
import { isOnTheDay } from '../../../daily/status.ts';
import { sum } from '../../../history/counts.ts';
import { percentOf } from '../../../history/percent.ts';
import { mergeRuns } from '../../../history/run.ts';
import { type ImportedStreak, type Streaks, streaksOf } from '../../../history/streak.ts';
import type { Records } from '../../../storage/store.ts';
import type { Schedule } from '../../../widget/schedule.ts';
import { WORD_LENGTH } from '../rules/game.ts';
import { noWins } from './fields.ts';
import type { Totals } from './imported-stats.ts';
import {
  importedStats,
  lateLosses,
  playedIn,
  SOURCES,
  type Source,
  wonIn,
} from './imported-stats.ts';
import { ENGLISH_KINDS, type WordleKinds } from './kinds.ts';
import { fastest } from './results.ts';
import { readTallyRows } from './tallies.ts';

export type Stats = Totals & { bestSeconds: number };

export const winRateOf = (stats: Stats): number => percentOf(wonIn(stats), playedIn(stats));

export function readImportedStats(
  records: Records,
  source: Source,
): (Totals & { importedOn: Day }) | undefined {
  const imported = importedStats.read(records, source);
  return imported?.figures && { ...imported.figures, importedOn: imported.importedOn };
}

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
  { games, results }: WordleKinds,
  records: Records,
  today: Day,
): boolean {
  const game = games.readDaily(records, today - 1);
  return (
    !!game && isOnTheDay(today - 1, game.begunOn, today) && !results.readDay(records, today - 1)
  );
}

/** The streaks of this player's dailies, with these streaks from other sites. */
export function readStreaks(
  kinds: WordleKinds,
  records: Records,
  imported: readonly ImportedStreak[],
  today: Day,
  schedule?: Schedule,
  results = kinds.results.readDays(records),
): Streaks {
  const history = {
    won: [...results].flatMap(([day, result]) => (result !== 'lost' && result.onTheDay ? day : [])),
    isLost: (day: Day) =>
      results.get(day) === 'lost' &&
      !(kinds === ENGLISH_KINDS && lateLosses.read(records, String(day))),
    isYesterdayOpen: isYesterdayOpen(kinds, records, today),
    isDayOff: schedule && ((day: Day) => !schedule.has(day) && !results.has(day)),
    imported,
  };
  return streaksOf(history, today);
}

export function readDailyStats(
  kinds: WordleKinds,
  records: Records,
  today: Day,
  schedule?: Schedule,
): Stats {
  const results = kinds.results.readDays(records);
  // Records from other sites are of English games.
  const imported = (kinds.results === ENGLISH_KINDS.results ? SOURCES : []).flatMap(
    (source) => readImportedStats(records, source) ?? [],
  );
  const wins = [...results.values()].filter((result) => result !== 'lost');
  const { streak, bestStreak } = readStreaks(kinds, records, imported, today, schedule, results);
  const own = {
    wins: noWins().map((_, at) => wins.filter((win) => win.guesses === at + 1).length),
    losses: results.size - wins.length,
    bestSeconds: wins.map((win) => win.seconds).reduce(fastest, 0),
    bestStreak,
  };
  return { ...totalOf([own, ...imported]), streak };
}

/** Adds up the tallies of every install. */
export function readUnlimitedStats(
  kinds: WordleKinds,
  records: Records,
  length = WORD_LENGTH,
): Stats {
  const rows = readTallyRows(kinds, records, length);
  return { ...totalOf(rows), streak: mergeRuns(...rows).streak };
}
