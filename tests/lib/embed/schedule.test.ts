import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOfDay } from '../../../lib/calendar/day.ts';
import { createSchedule, WEEKDAYS } from '../../../lib/embed/schedule.ts';

const nameOf = (day) => new Date(startOfDay(day)).toDateString().slice(0, 3).toLowerCase();

test('a schedule agrees with walking the calendar', () => {
  const weekdays = fc.subarray([...WEEKDAYS], { minLength: 1 });
  const counts = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constant(Infinity));
  const starts = fc.integer({ min: -30, max: 500 });
  const gaps = fc.array(fc.integer({ min: -5, max: 40 }));
  fc.assert(
    fc.property(starts, weekdays, counts, gaps, (start, names, count, offsets) => {
      const daysOff = offsets.map((offset) => start + offset);
      const schedule = createSchedule(start, names, count, daysOff);
      const days = Array.from({ length: 120 }, (_, offset) => start + offset)
        .filter((day) => names.includes(nameOf(day)) && !daysOff.includes(day))
        .slice(0, count);
      expect(days.map(schedule.numberOf)).toEqual(days.map((_, index) => index + 1));
      for (let day = start - 9; day < start + 100; day++) {
        expect([schedule.has(day), schedule.latest(day), schedule.next(day)]).toEqual([
          days.includes(day),
          days.findLast((one) => one <= day) ?? days[0],
          days.find((one) => one > day),
        ]);
      }
    }),
    { numRuns: 40 },
  );
});
