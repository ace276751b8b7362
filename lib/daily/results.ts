import type { Day } from '../calendar/day.ts';
import { yearOf } from '../calendar/day.ts';
import { cellAt, daysIntoYear } from '../history/year.ts';
import { textLike } from '../storage/fields.ts';
import type { Kind } from '../storage/kind.ts';
import { defineKind } from '../storage/kind.ts';
import type { Records } from '../storage/store.ts';

/** How one day's result is written in a year's record. */
type CellFormat<Result> = {
  width: number;
  /** What a whole year of cells matches. */
  yearPattern: RegExp;
  resultOf(cell: string): Result;
};

/** A game's daily results, a record a year, as far as a board reads them. `syncedResults` adds the rest. */
export type ResultsKind<Result> = Kind<string> &
  CellFormat<Result> & { readDay(records: Records, day: Day): Result | undefined };

export function defineResults<Result>(
  prefix: string,
  format: CellFormat<Result>,
): ResultsKind<Result> {
  const kind = defineKind(prefix, textLike(format.yearPattern));
  return {
    ...kind,
    ...format,
    readDay(records, day) {
      const cell = cellAt(kind.read(records, yearOf(day)) ?? '', daysIntoYear(day), format.width);
      return cell ? format.resultOf(cell) : undefined;
    },
  };
}
