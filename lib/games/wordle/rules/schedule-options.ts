import { type Day, dateOfDay, dayOfDate, monthOf } from '../../../calendar/day.ts';
import { optionMessages as t } from '../../../embed/option-messages.ts';
import { OptionError, oneOf, type RawAttributes } from '../../../embed/options.ts';
import { createSchedule, type Schedule, WEEKDAYS } from '../../../embed/schedule.ts';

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

/** Ten years. */
const MOST_DAYS_OFF = 3660;

/**
 * The days in a list of dates and of spans such as 2027-02-15/2027-02-19.
 *
 * @throws OptionError
 */
export function readDaysOff(text = ''): Day[] {
  const days: Day[] = [];
  for (const span of text.match(/[^\s,]+/g) ?? []) {
    const dates = span.split('/').map(dayIn);
    const [first, last] = [dates[0], dates.at(-1)];
    if (first === undefined || last === undefined || last < first)
      throw new OptionError('days-off', t.notADate(span));
    if (days.length + last - first >= MOST_DAYS_OFF)
      throw new OptionError('days-off', t.tooManyDays(MOST_DAYS_OFF));
    for (let day = first; day <= last; day++) days.push(day);
  }
  return days;
}

/** @param days In order. */
export function daysOffText(days: readonly Day[]): string {
  const all = new Set(days.slice(-MOST_DAYS_OFF));
  const lasts = [...all].filter((day) => !all.has(day + 1));
  return [...all]
    .filter((day) => !all.has(day - 1))
    .map((first, index) => [...new Set([first, lasts[index] ?? first])].map(dateText).join('/'))
    .join(' ');
}

/**
 * The schedule that a site's attributes give a list of so many puzzles.
 *
 * @throws OptionError
 */
export function readSchedule(attributes: RawAttributes, count: number): Schedule {
  const { start = '', days = '' } = attributes;
  const firstDay = start ? dayIn(start) : 1;
  if (firstDay === undefined) throw new OptionError('start', t.notADate(start));
  const ends = 'no-repeat' in attributes;
  if (ends && !start) throw new OptionError('no-repeat', t.needsStart);
  const weekdays = days.split(/[\s,]+/).flatMap((name) => oneOf('days', WEEKDAYS, name) ?? []);
  return createSchedule(
    firstDay,
    weekdays.length > 0 ? weekdays : WEEKDAYS,
    ends ? count : Infinity,
    readDaysOff(attributes['days-off']),
  );
}
