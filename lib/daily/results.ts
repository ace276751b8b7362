import { type Day, dayOfDate, yearOf } from '../calendar/day.ts';
import { textLike } from '../storage/fields.ts';
import { definePlayerData, type Kind } from '../storage/kind.ts';
import type { Merge } from '../storage/merge.ts';
import type { Records } from '../storage/store.ts';
import { cellAt, daysIntoYear } from './year.ts';

/** How one day's result is written in a year's record. */
type CellFormat<Result> = {
  width: number;
  /** What a whole year of cells matches. */
  yearPattern: RegExp;
  resultOf(cell: string): Result;
  /** Keeps the best of each field. */
  mergeCells: Merge<string>;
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
  { width, yearPattern, resultOf, mergeCells }: CellFormat<Result>,
): ResultsKind<Result> {
  const empty = 'A'.repeat(width);
  const everyCell = new RegExp(`.{${width}}`, 'g');
  const split = (year: string): string[] => year.match(everyCell) ?? [];

  function merge(a: string, b: string): string {
    const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
    const others = split(shorter);
    const merged = split(longer).map((cell, index) => {
      const other = others[index] ?? empty;
      return other === empty || other === cell ? cell : mergeCells(cell, other);
    });
    while (merged.at(-1) === empty) merged.pop();
    return merged.join('');
  }

  const kind = definePlayerData(prefix, textLike(yearPattern), {
    merge,
    isSynced: true,
    lastDayOf: (_, id) => dayOfDate(Number(id), 12, 31),
    isPossible: (_, id) => /^\d{4}$/.test(id),
    countsAs: 'result',
    empty: '',
    afterReset(year, day, id) {
      const daysBefore = Math.min(Math.max(0, day - dayOfDate(Number(id), 1, 1)), 366);
      return merge('', empty.repeat(daysBefore) + year.slice(daysBefore * width));
    },
  });

  return {
    ...kind,
    readDay(records, day) {
      const cell = cellAt(kind.read(records, yearOf(day)) ?? '', daysIntoYear(day), width);
      return cell ? resultOf(cell) : undefined;
    },
    readDays(records) {
      const days = new Map<Day, Result>();
      for (const [id, year] of kind.readEach(records)) {
        const firstDay = dayOfDate(Number(id), 1, 1);
        split(year).forEach((cell, index) => {
          if (cell !== empty) days.set(firstDay + index, resultOf(cell));
        });
      }
      return days;
    },
    entryWith(records, day, cell) {
      const added = empty.repeat(daysIntoYear(day)) + cell;
      return kind.entry(merge(kind.read(records, yearOf(day)) ?? '', added), yearOf(day));
    },
  };
}
