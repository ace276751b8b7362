import type { Day } from '../calendar/day.ts';
import { readDailyGame } from '../games/wordle/records/games.ts';
import type { ImportedStats } from '../games/wordle/records/imported-stats.ts';
import { type DailyResult, resultsIn } from '../games/wordle/records/results.ts';
import { dailyStats, type Stats, unlimitedStats } from '../games/wordle/records/stats.ts';
import { WORD_LENGTH } from '../games/wordle/rules/game.ts';
import { dailyResults, importedStats, tallies } from './records/history.ts';
import type { Records } from './store.ts';

export function readResults(records: Records): Map<Day, DailyResult> {
  const years = dailyResults.ids(records);
  return new Map(
    years.flatMap((id) => resultsIn(Number(id), dailyResults.read(records, id) ?? '')),
  );
}

export function readImportedStats(records: Records, source: string): ImportedStats | undefined {
  const baseline = importedStats.read(records, source);
  return baseline?.figures && { ...baseline.figures, importedOn: baseline.importedOn };
}

export function readDailyStats(records: Records, today: Day): Stats {
  const carried = importedStats
    .ids(records)
    .flatMap((source) => readImportedStats(records, source) ?? []);
  const begunOn = readDailyGame(records, today - 1)?.begunOn ?? today;
  return dailyStats(readResults(records), carried, today, begunOn < today);
}

export function readUnlimitedStats(records: Records, length = WORD_LENGTH): Stats {
  return unlimitedStats(
    tallies.ids(records).flatMap((id) => tallies.read(records, id)?.[length] ?? []),
  );
}
