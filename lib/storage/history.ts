import type { Day } from '../calendar/day.ts';
import type { Baseline } from '../history/baseline.ts';
import { type DailyResult, resultsIn } from '../history/daily-results.ts';
import { dailyStats, type Stats, unlimitedStats } from '../history/stats.ts';
import { WORD_LENGTH } from '../wordle/game.ts';
import { baselines, dailyResults, tallies } from './records/history.ts';
import { readDailyGame } from './records/wordle.ts';
import type { Records } from './store.ts';

export function readResults(records: Records): Map<Day, DailyResult> {
  const years = dailyResults.ids(records);
  return new Map(
    years.flatMap((id) => resultsIn(Number(id), dailyResults.read(records, id) ?? '')),
  );
}

export function readBaseline(records: Records, source: string): Baseline | undefined {
  const baseline = baselines.read(records, source);
  return baseline?.figures && { ...baseline.figures, importedOn: baseline.importedOn };
}

export function readDailyStats(records: Records, today: Day): Stats {
  const carried = baselines.ids(records).flatMap((source) => readBaseline(records, source) ?? []);
  const begunOn = readDailyGame(records, today - 1)?.begunOn ?? today;
  return dailyStats(readResults(records), carried, today, begunOn < today);
}

export function readUnlimitedStats(records: Records, length = WORD_LENGTH): Stats {
  return unlimitedStats(
    tallies.ids(records).flatMap((id) => tallies.read(records, id)?.[length] ?? []),
  );
}
