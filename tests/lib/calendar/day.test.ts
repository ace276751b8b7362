import { afterEach, expect, test, vi } from 'vitest';
import { dateOfDay, dayAt, localDay, startOfDay } from '../../../lib/calendar/day.ts';

afterEach(() => vi.unstubAllEnvs());

const day = (local) => dayAt(new Date(local).getTime());

test('puzzle 1 is 2026-01-01, and an earlier clock gets it too', () => {
  expect(['2026-01-01T00:00', '2026-01-02T00:00', '1999-05-05T12:00'].map(day)).toEqual([1, 2, 1]);
  expect(dateOfDay(2191)).toEqual({ year: 2031, month: 12, date: 31 });
});

test('in New York, 00:30 after the clocks changed is exactly one puzzle later', () => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(localDay(Date.parse('2022-03-14T00:30')) - localDay(Date.parse('2022-03-13T00:30'))).toBe(
    1,
  );
  expect(day('2027-03-15T00:30') - day('2027-03-14T00:30')).toBe(1);
});

test.each(['America/New_York', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati'])(
  'in %s, each day ends where the next begins',
  (zone) => {
    vi.stubEnv('TZ', zone);
    for (let number = 2; number < 800; number++) {
      expect([dayAt(startOfDay(number) - 1), dayAt(startOfDay(number))]).toEqual([
        number - 1,
        number,
      ]);
    }
  },
);
