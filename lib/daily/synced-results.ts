import type { Day } from '../calendar/day.ts';
import { dayOfDate, yearOf } from '../calendar/day.ts';
import { daysIntoYear } from '../history/year.ts';
import type { Merge } from '../storage/merge.ts';
import type { Records } from '../storage/store.ts';
import type { ResultsKind } from './results.ts';

/** A game's daily results, with all that it takes to add to them, count them and sync them. */
export type SyncedResults<Result> = ResultsKind<Result> & {
  readDays(records: Records): Map<Day, Result>;
  /** The record of a day's year, with this cell merged into that day's. */
  entryWith(records: Records, day: Day, cell: string): Records;
};

/** @param mergeCells Keeps the best of each field. */
export function syncedResults<Result>(
  kind: ResultsKind<Result>,
  mergeCells: Merge<string>,
): SyncedResults<Result> {
  const { width, resultOf } = kind;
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

  function readDays(records: Records): Map<Day, Result> {
    const days = new Map<Day, Result>();
    for (const [id, year] of kind.readEach(records)) {
      const firstDay = dayOfDate(Number(id), 1, 1);
      split(year).forEach((cell, index) => {
        if (cell !== empty) days.set(firstDay + index, resultOf(cell));
      });
    }
    return days;
  }

  return {
    ...kind,
    syncable: { merge, isPossible: (_, id) => /^\d{4}$/.test(id), empty: '' },
    afterReset(year, day, id) {
      const daysBefore = Math.min(Math.max(0, day - dayOfDate(Number(id), 1, 1)), 366);
      return merge('', empty.repeat(daysBefore) + year.slice(daysBefore * width));
    },
    readDays,
    entryWith(records, day, cell) {
      const added = empty.repeat(daysIntoYear(day)) + cell;
      return kind.entry(merge(kind.read(records, yearOf(day)) ?? '', added), yearOf(day));
    },
  };
}
