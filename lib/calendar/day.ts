/** A date on the local calendar, as its puzzle number: day 1 is 2026-01-01. */
export type Day = number;

export type CalendarDate = { year: number; month: number; date: number };

const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(2025, 11, 31);

/** Counts in UTC, where no day is 23 or 25 hours long. Months run from 1 to 12. */
export function dayOfDate(year: number, month: number, date: number): Day {
  return (Date.UTC(year, month - 1, date) - DAY_ZERO) / DAY_MS;
}

export function dateOfDay(day: Day): CalendarDate {
  const utc = new Date(DAY_ZERO + day * DAY_MS);
  return { year: utc.getUTCFullYear(), month: utc.getUTCMonth() + 1, date: utc.getUTCDate() };
}

/** The local day at a moment. It is 0 or less before 2026. */
export function localDay(time: number): Day {
  const local = new Date(time);
  return dayOfDate(local.getFullYear(), local.getMonth() + 1, local.getDate());
}

/** The day of a moment in UTC, on which all of a player's devices agree. */
export const utcDay = (time: number): Day => Math.floor((time - DAY_ZERO) / DAY_MS);

/** The puzzle of a moment. A clock set before the first puzzle gets the first puzzle. */
export const dayAt = (time: number): Day => Math.max(1, localDay(time));

/** The moment at which a day starts locally. */
export function startOfDay(day: Day): number {
  const { year, month, date } = dateOfDay(day);
  return new Date(year, month - 1, date).getTime();
}

export const yearOf = (day: Day): string => String(dateOfDay(day).year);

/** Such as 2026-03. */
export const monthOf = (day: Day): string =>
  `${yearOf(day)}-${String(dateOfDay(day).month).padStart(2, '0')}`;

/** The last day whose puzzles are built ahead. After it, each game's schedule starts over. */
export const LAST_BUILT_DAY = dayOfDate(2031, 12, 31);
