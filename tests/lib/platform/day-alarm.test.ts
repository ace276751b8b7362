import { afterEach, expect, test, vi } from 'vitest';
import { wakeIfAlarmIsWrong } from '../../../lib/platform/day-alarm.ts';

const browser = vi.hoisted(() => ({ alarms: {}, runtime: {} }));
vi.mock('wxt/browser', () => ({ browser }));
afterEach(() => vi.useRealTimers());

const at = (time) => new Date(`2026-03-${time}`).getTime();

test.each([
  ['is due within the hour', '10T12:00', '10T12:40', 0],
  ['is due at midnight', '10T23:30', '11T00:00', 0],
  ['is missing', '10T12:00', undefined, 1],
  ['was slept through', '11T07:00', '11T00:00', 1],
  ['is hours ahead', '10T12:00', '10T15:00', 1],
  ['would pass over midnight', '10T23:50', '11T00:30', 1],
])('a page wakes the background only if it must: the alarm %s', async (_, now, due, wakes) => {
  vi.setSystemTime(at(now));
  browser.alarms.get = async () => due && { scheduledTime: at(due) };
  browser.runtime.sendMessage = vi.fn(async () => {});
  await wakeIfAlarmIsWrong();
  expect(browser.runtime.sendMessage).toHaveBeenCalledTimes(wakes);
});
