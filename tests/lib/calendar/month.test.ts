import { expect, test } from 'vitest';
import { dayOfDate, startOfDay } from '../../../lib/calendar/day.ts';
import { addMonths, weeksAround } from '../../../lib/calendar/month.ts';

test('a month after 31 January is the last of February', () => {
  expect(addMonths(dayOfDate(2028, 1, 31), 1)).toBe(dayOfDate(2028, 2, 29));
  expect(addMonths(dayOfDate(2027, 1, 15), -1)).toBe(dayOfDate(2026, 12, 15));
});

test.each([1, 6, 7])('weeks start on weekday %i, and the first holds the 1st', (weekday) => {
  for (let month = 1; month <= 24; month++) {
    const [week] = weeksAround(dayOfDate(2026, month, 20), weekday);
    expect(new Date(startOfDay(week[0])).getDay()).toBe(weekday % 7);
    expect(week).toContain(dayOfDate(2026, month, 1));
  }
});
