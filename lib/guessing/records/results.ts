import type { Day } from '../../calendar/day.ts';
import type { ResultsKind } from '../../daily/results.ts';
import { defineResults } from '../../daily/results.ts';
import type { DayStatus } from '../../daily/status.ts';
import { digitAt } from '../../history/year.ts';
import type { Records } from '../../storage/store.ts';
import type { WordFields } from './fields.ts';
import type { GuessingKinds } from './kinds.ts';

export type Win = { guesses: number; seconds: number; onTheDay: boolean };
export type DailyResult = Win | 'lost';

export const WON = 2;
// What a merit adds to a win. `result-entry.ts` has the lesser ones.
export const ON_THE_DAY = 24;
export const SPARE_GUESS = 4;

export const secondsIn = (cell: string): number => digitAt(cell, 1) * 64 + digitAt(cell, 2);

/** A cell is a digit for the outcome, which grows with how good it is, and two for the fastest win. */
export const defineDailyResults = (
  prefix: string,
  { mostGuesses }: WordFields,
): ResultsKind<DailyResult> =>
  defineResults<DailyResult>(prefix, {
    width: 3,
    yearPattern: /^(?:[AB]AA|[C-Za-x](?!AA)[\w-]{2}){0,366}$/,
    resultOf(cell) {
      const merits = digitAt(cell, 0) - WON;
      if (merits < 0) return 'lost';
      const guesses = mostGuesses - Math.floor((merits % ON_THE_DAY) / SPARE_GUESS);
      return { guesses, seconds: secondsIn(cell), onTheDay: merits >= ON_THE_DAY };
    },
  });

export function statusOn({ results, games }: GuessingKinds, records: Records, day: Day): DayStatus {
  const result = results.readDay(records, day);
  if (!result) return games.readDaily(records, day) ? 'begun' : 'unplayed';
  if (result === 'lost') return 'lost';
  return result.onTheDay ? 'won' : 'late';
}
