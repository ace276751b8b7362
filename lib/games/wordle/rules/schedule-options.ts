import { type Day, dateOfDay, dayOfDate, monthOf } from '../../../calendar/day.ts';
import { optionMessages as t } from '../../../embed/option-messages.ts';
import { OptionError, oneOf, type RawAttributes } from '../../../embed/options.ts';
import type { Weekday } from '../../../embed/schedule.ts';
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

/** How a list's words fall on the days. */
export type DailyOrder = {
  start: Day;
  /** The word of each day from the start, or nothing for a day with none. The rest holds after these. */
  past: readonly (string | undefined)[];
  /** The index of the word that comes first after those. */
  next: number;
  weekdays: readonly Weekday[];
  daysOff: readonly Day[];
  ends: boolean;
};

/** What stands in `past` for a day with no word. */
export const NO_WORD = '-';

export const weekdaysIn = (days = ''): readonly Weekday[] => {
  const named = days.split(/[\s,]+/).flatMap((name) => oneOf('days', WEEKDAYS, name) ?? []);
  return named.length > 0 ? named : WEEKDAYS;
};

/**
 * The order that a site's attributes give a list of so many words.
 *
 * @throws OptionError
 */
export function readOrder(
  attributes: RawAttributes,
  count: number,
  past: DailyOrder['past'],
): DailyOrder {
  const { start: text = '', 'next-word': number = '1' } = attributes;
  const start = text ? dayIn(text) : 1;
  if (start === undefined) throw new OptionError('start', t.notADate(text));
  const ends = 'no-repeat' in attributes;
  if (ends && !text) throw new OptionError('no-repeat', t.needsStart);
  if (past.length > 0 && !text) throw new OptionError('past', t.needsStart);
  // One beyond the last says that all have been played.
  const last = past.some(Boolean) ? count + 1 : count;
  const next = /^\s*\d+\s*$/.test(number) ? Number(number) - 1 : -1;
  if (next < 0 || next >= last) throw new OptionError('next-word', t.notFromOneTo(last));
  return {
    start,
    past,
    next,
    ends,
    weekdays: weekdaysIn(attributes.days),
    daysOff: readDaysOff(attributes['days-off']),
  };
}

export type Dailies = {
  schedule: Schedule;
  /** On a day off, the word of the puzzle before it. */
  wordOn(day: Day): string;
  /** How many of the words, from the first, have been played in the pass that a day is in, before that day. */
  playedBefore(day: Day): number;
};

export function dailiesOf(order: DailyOrder, words: readonly string[]): Dailies {
  const { start, past, next, weekdays, daysOff, ends } = order;
  const pastDays = past.flatMap((word, at) => (word ? start + at : []));
  const pastWords = past.filter(Boolean);
  const count = ends ? words.length - next : Infinity;
  const schedule = createSchedule(start + past.length, weekdays, count, daysOff, pastDays);
  return {
    schedule,
    wordOn(day) {
      const index = schedule.numberOf(day) - 1;
      return pastWords[index] ?? words.at((next + index - pastWords.length) % words.length) ?? '';
    },
    playedBefore(day) {
      const dealt = next + Math.max(0, schedule.numberOf(day - 1) - pastWords.length);
      return ends || dealt === 0 ? Math.min(dealt, words.length) : ((dealt - 1) % words.length) + 1;
    },
  };
}
