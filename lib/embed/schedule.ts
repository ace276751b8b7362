import type { Day } from '../calendar/day.ts';

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof WEEKDAYS)[number];
export const SCHOOL_DAYS = WEEKDAYS.slice(0, 5);

/** The days on which a site's list has a puzzle. The first is number 1. */
export type Schedule = {
  firstDay: Day;
  /** Infinity for a list that starts over. */
  lastDay: Day;
  has(day: Day): boolean;
  /** On a day off, the number of the puzzle before it. */
  numberOf(day: Day): number;
  dayOf(number: number): Day;
  /** The day of the newest puzzle that is out by a day, or of the first if none is. */
  latest(day: Day): Day;
  /** The first day after this one that has a puzzle. */
  next(day: Day): Day | undefined;
};

/** Day 5 was a Monday. */
const weekdayOf = (day: Day): number => (((day - 5) % 7) + 7) % 7;

/**
 * @param count How many puzzles there are before it ends.
 * @param daysOff Days with no puzzle, whatever their weekday.
 * @param earlier The days before the start that had a puzzle, in order. They are not in the count.
 */
export function createSchedule(
  start: Day,
  weekdays: readonly Weekday[] = WEEKDAYS,
  countFromStart = Infinity,
  daysOff: readonly Day[] = [],
  earlier: readonly Day[] = [],
): Schedule {
  const count = earlier.length + countFromStart;
  /** The days of the first seven that have a puzzle, counted from the start. */
  const offsets = WEEKDAYS.map((_, offset) => offset).filter((offset) =>
    weekdays.some((name) => name === WEEKDAYS[weekdayOf(start + offset)]),
  );

  function usualDayOf(number: number): Day {
    const weeks = Math.floor((number - 1) / offsets.length);
    return start + weeks * 7 + (offsets[number - 1 - weeks * offsets.length] ?? 0);
  }

  function usualNumberOf(day: Day): number {
    const weeks = Math.floor((day - start) / 7);
    const inWeek = offsets.filter((offset) => offset <= day - start - weeks * 7).length;
    return weeks * offsets.length + inWeek;
  }

  const skipped = [...new Set(daysOff)]
    .filter((day) => day >= start && usualDayOf(usualNumberOf(day)) === day)
    .sort((a, b) => a - b);
  const earlierNumbers = new Map(earlier.map((day, at) => [day, at + 1]));

  function numberOf(day: Day): number {
    if (day < start && earlier.length > 0)
      return earlierNumbers.get(day) ?? earlier.findLastIndex((one) => one < day) + 1;
    return earlier.length + usualNumberOf(day) - skipped.filter((off) => off <= day).length;
  }

  const dayOf = (number: number): Day =>
    earlier[number - 1] ??
    usualDayOf(
      skipped.reduce(
        (moved, off) => (off <= usualDayOf(moved) ? moved + 1 : moved),
        number - earlier.length,
      ),
    );

  const latest = (day: Day): Day => dayOf(Math.max(1, Math.min(numberOf(day), count)));
  return {
    firstDay: dayOf(1),
    lastDay: count === Infinity ? count : dayOf(count),
    has: (day) => latest(day) === day,
    numberOf,
    dayOf,
    latest,
    next: (day) => (numberOf(day) < count ? dayOf(Math.max(1, numberOf(day) + 1)) : undefined),
  };
}
