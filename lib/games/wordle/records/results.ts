import type { Day } from '../../../calendar/day.ts';
import { defineResults, type ResultsKind } from '../../../daily/results.ts';
import type { DayStatus } from '../../../daily/status.ts';
import { digitAt, writeDigits } from '../../../history/year.ts';
import type { Records } from '../../../storage/store.ts';
import { MOST_STORED_GUESSES } from './fields.ts';
import type { WordleKinds } from './kinds.ts';

export type Win = { guesses: number; seconds: number; onTheDay: boolean };
export type DailyResult = Win | 'lost';

export const LOST = 1;
export const WON = 2;
// What each merit adds to a win. Each outweighs all that follow it.
export const ON_THE_DAY = 24;
export const SPARE_GUESS = 4;
export const NO_HINTS = 2;
export const HARD_MODE = 1;

/** The lower of two times, where 0 stands for no time at all. */
export const fastest = (a: number, b: number): number => Math.min(a || b, b || a);

export const writeCell = (outcome: number, seconds: number): string =>
  writeDigits(outcome, seconds >> 6, seconds & 63);

const secondsIn = (cell: string): number => digitAt(cell, 1) * 64 + digitAt(cell, 2);

/** A cell is a digit for the outcome, which grows with how good it is, and two for the fastest win. */
export const defineDailyResults = (prefix: string): ResultsKind<DailyResult> =>
  defineResults<DailyResult>(prefix, {
    width: 3,
    yearPattern: /^(?:[AB]AA|[C-Za-x](?!AA)[\w-]{2}){0,366}$/,
    merge: (a, b) =>
      writeCell(Math.max(digitAt(a, 0), digitAt(b, 0)), fastest(secondsIn(a), secondsIn(b))),
    resultOf(cell) {
      const merits = digitAt(cell, 0) - WON;
      if (merits < 0) return 'lost';
      const guesses = MOST_STORED_GUESSES - Math.floor((merits % ON_THE_DAY) / SPARE_GUESS);
      return { guesses, seconds: secondsIn(cell), onTheDay: merits >= ON_THE_DAY };
    },
  });

export function statusOn({ results, games }: WordleKinds, records: Records, day: Day): DayStatus {
  const result = results.readDay(records, day);
  if (!result) return games.readDaily(records, day) ? 'begun' : 'unplayed';
  if (result === 'lost') return 'lost';
  return result.onTheDay ? 'won' : 'late';
}
