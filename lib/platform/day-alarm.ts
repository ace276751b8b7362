import { browser } from 'wxt/browser';
import { dayAt, startOfDay } from '../calendar/day.ts';
import { eveningOf } from '../daily/evening.ts';

const NAME = 'day';

/** The evening and midnight, and hourly as well, since nothing reports a change of time zone. */
function nextWake(now: number): number {
  const today = dayAt(now);
  return Math.min(
    now < eveningOf(today) ? eveningOf(today) : startOfDay(today + 1),
    now + 3_600_000,
  );
}

/** Has the background script woken to redraw the badge. */
export async function setDayAlarm(now: number): Promise<void> {
  await browser.alarms.create(NAME, { when: nextWake(now) });
}

/** Firefox's alarms count time awake, so one is late after sleep, or after the clock is changed. */
export async function wakeIfAlarmIsWrong(): Promise<void> {
  const alarm = await browser.alarms.get(NAME);
  const time = Date.now();
  if (alarm && alarm.scheduledTime > time && alarm.scheduledTime <= nextWake(time)) return;
  // No one listens while the extension is being installed or updated, which redraws the badge too.
  await browser.runtime.sendMessage(NAME).catch(() => {});
}
