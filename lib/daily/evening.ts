import { type Day, dateOfDay } from '../calendar/day.ts';

const EVENING_HOUR = 18;

/** The moment from which a day's open streaks are pointed out. */
export function eveningOf(day: Day): number {
  const { year, month, date } = dateOfDay(day);
  return new Date(year, month - 1, date, EVENING_HOUR).getTime();
}
