import { type Day, dateOfDay, dayOfDate, monthOf } from '../calendar/day.ts';
import { OptionError, oneOf, type RawAttributes } from './options.ts';
import { createSchedule, type Schedule, WEEKDAYS } from './schedule.ts';

/** Such as 2027-01-31. */
export const dateText = (day: Day): string =>
  `${monthOf(day)}-${String(dateOfDay(day).date).padStart(2, '0')}`;

/** The day of a date in the form 2027-01-31, if it is one. */
export function dayIn(text: string): Day | undefined {
  const [year = 0, month = 0, date = 0] =
    /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  const day = dayOfDate(year, month, date);
  if (Object.values(dateOfDay(day)).join() === [year, month, date].join()) return day;
}

/**
 * The schedule that a site's attributes give a list of so many puzzles.
 *
 * @throws OptionError
 */
export function readSchedule(attributes: RawAttributes, count: number): Schedule {
  const { start = '', days = '' } = attributes;
  const firstDay = start ? dayIn(start) : 1;
  if (firstDay === undefined) throw new OptionError('start', (t) => t.notADate(start));
  const ends = 'no-repeat' in attributes;
  if (ends && !start) throw new OptionError('no-repeat', (t) => t.needsStart);
  const weekdays = days.split(/[\s,]+/).flatMap((name) => oneOf('days', WEEKDAYS, name) ?? []);
  return createSchedule(
    firstDay,
    weekdays.length > 0 ? weekdays : WEEKDAYS,
    ends ? count : Infinity,
  );
}
