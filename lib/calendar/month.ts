import { type Day, dateOfDay, dayOfDate } from './day.ts';

/** Day 5 was a Monday. */
const MONDAY = 5;

/** The same date in another month, or that month's last day. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, date } = dateOfDay(day);
  return Math.min(dayOfDate(year, month + months, date), dayOfDate(year, month + months + 1, 0));
}

/**
 * Six whole weeks, which hold a day's month however it falls.
 *
 * @param firstWeekday 1 for Monday to 7 for Sunday.
 */
export function weeksAround(day: Day, firstWeekday: number): Day[][] {
  const first = day - dateOfDay(day).date + 1;
  const start = first - ((first - MONDAY - (firstWeekday - 1) + 14) % 7);
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => start + week * 7 + weekday),
  );
}
