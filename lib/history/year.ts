import { type Day, dateOfDay, dayOfDate } from '../calendar/day.ts';

/** A year of results is one string, with a cell of base64url digits for each day from 1 January. */
export type YearFormat = {
  /** Keeps the best of each field of each day. */
  merge(a: string, b: string): string;
  /** A year that has only this day's cell. */
  of(day: Day, cell: string): string;
  /** A year without the days before a given one. */
  since(yearNumber: number, year: string, day: Day): string;
  /** A day's cell, if it has a result. */
  cellOn(year: string, day: Day): string | undefined;
  /** The days that have a result. */
  cells(yearNumber: number, year: string): [Day, string][];
};

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export const writeDigits = (...digits: number[]): string =>
  digits.map((digit) => DIGITS[digit]).join('');

export const digitAt = (cell: string, index: number): number => DIGITS.indexOf(cell.charAt(index));

const daysIntoYear = (day: Day): number => day - dayOfDate(dateOfDay(day).year, 1, 1);

export function defineYear(
  width: number,
  mergeCells: (a: string, b: string) => string,
): YearFormat {
  const empty = 'A'.repeat(width);
  const pattern = new RegExp(`.{${width}}`, 'g');
  const split = (year: string): string[] => year.match(pattern) ?? [];

  const cellAt = (year: string, index: number): string =>
    year.slice(index * width, (index + 1) * width);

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

  return {
    merge,
    of: (day, cell) => (cell === empty ? '' : empty.repeat(daysIntoYear(day)) + cell),
    cellOn(year, day) {
      const cell = cellAt(year, daysIntoYear(day));
      return cell && cell !== empty ? cell : undefined;
    },
    since(yearNumber, year, day) {
      const daysBefore = Math.min(Math.max(0, day - dayOfDate(yearNumber, 1, 1)), 366);
      return merge('', empty.repeat(daysBefore) + year.slice(daysBefore * width));
    },
    cells(yearNumber, year) {
      const firstDay = dayOfDate(yearNumber, 1, 1);
      const days: [Day, string][] = [];
      for (let index = 0; index * width < year.length; index++) {
        if (!year.startsWith(empty, index * width))
          days.push([firstDay + index, cellAt(year, index)]);
      }
      return days;
    },
  };
}
