import type { Day } from '../calendar/day.ts';
import { yearOf } from '../calendar/day.ts';
import { defineYear } from '../history/year.ts';
import { textLike } from '../storage/fields.ts';
import type { Kind } from '../storage/kind.ts';
import { defineKind } from '../storage/kind.ts';
import type { Records } from '../storage/store.ts';

/** How one day's result is written in a year's record. */
type CellFormat<Result> = {
  width: number;
  /** What a whole year of cells matches. */
  yearPattern: RegExp;
  /** Keeps the best of each field. */
  merge(a: string, b: string): string;
  resultOf(cell: string): Result;
};

/** A game's daily results, a record a year. */
export type ResultsKind<Result> = Kind<string> & {
  readDay(records: Records, day: Day): Result | undefined;
  readDays(records: Records): Map<Day, Result>;
  /** The record of a day's year, with this cell merged into that day's. */
  entryWith(records: Records, day: Day, cell: string): Records;
};

export function defineResults<Result>(
  prefix: string,
  { width, yearPattern, merge, resultOf }: CellFormat<Result>,
): ResultsKind<Result> {
  const years = defineYear(width, merge);
  const kind = defineKind(prefix, textLike(yearPattern), {
    syncable: { merge: years.merge, isPossible: (_, id) => /^\d{4}$/.test(id), empty: '' },
    afterReset: (year, day, id) => years.since(Number(id), year, day),
  });
  const yearWith = (records: Records, day: Day): string => kind.read(records, yearOf(day)) ?? '';

  return {
    ...kind,
    readDay(records, day) {
      const cell = years.cellOn(yearWith(records, day), day);
      return cell ? resultOf(cell) : undefined;
    },
    readDays: (records) =>
      new Map(
        kind
          .readEach(records)
          .flatMap(([id, year]) => years.cells(Number(id), year))
          .map(([day, cell]) => [day, resultOf(cell)]),
      ),
    entryWith: (records, day, cell) =>
      kind.entry(years.merge(yearWith(records, day), years.of(day, cell)), yearOf(day)),
  };
}
