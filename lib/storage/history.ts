import type { Day } from '../calendar/day.ts';
import { type DailyResult, resultsIn } from '../history/daily-results.ts';
import type { Tally } from '../history/tally.ts';
import { dailyResults, tallies } from './records/wordle.ts';
import type { Records } from './store.ts';

export function readResults(records: Records): Map<Day, DailyResult> {
  const years = dailyResults.ids(records);
  return new Map(
    years.flatMap((id) => resultsIn(Number(id), dailyResults.read(records, id) ?? '')),
  );
}

/** Each install's tally for one word length. */
export function readTallies(records: Records, length: number): Tally[] {
  return tallies.ids(records).flatMap((id) => tallies.read(records, id)?.[length] ?? []);
}
