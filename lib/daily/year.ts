import { type Day, dateOfDay, dayOfDate } from '../calendar/day.ts';

// A year of results is one string, with a cell of base64url digits for each day from 1 January.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export const writeDigits = (...digits: number[]): string =>
  digits.map((digit) => DIGITS[digit]).join('');

export const digitAt = (cell: string, index: number): number => DIGITS.indexOf(cell.charAt(index));

export const daysIntoYear = (day: Day): number => day - dayOfDate(dateOfDay(day).year, 1, 1);

/** The cell at this place of a year, if it has a result. */
export function cellAt(year: string, index: number, width: number): string | undefined {
  const cell = year.slice(index * width, (index + 1) * width);
  return /[^A]/.test(cell) ? cell : undefined;
}
