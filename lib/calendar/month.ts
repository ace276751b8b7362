import { type Day, dateOfDay, dayOfDate } from './day.ts';

/** Day 5 was a Monday. */
const MONDAY = 5;

/** The same date in another month, or that month's last day. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, date } = dateOfDay(day);
  return Math.min(dayOfDate(year, month + months, date), dayOfDate(year, month + months + 1, 0));
}

/** @param firstWeekday 1 for Monday to 7 for Sunday. */
export const startOfWeek = (day: Day, firstWeekday: number): Day =>
  day - ((((day - MONDAY - firstWeekday + 1) % 7) + 7) % 7);

/**
 * Six whole weeks, which hold a day's month however it falls.
 *
 * @param firstWeekday 1 for Monday to 7 for Sunday.
 */
export function weeksAround(day: Day, firstWeekday: number): Day[][] {
  const start = startOfWeek(day - dateOfDay(day).date + 1, firstWeekday);
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => start + week * 7 + weekday),
  );
}
