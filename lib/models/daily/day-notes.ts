import type { Day } from '../../calendar/day.ts';
import type { EndedStreak } from '../../daily/streak.ts';
import { nextStamp } from '../../storage/fields.ts';
import { endsTold, enoughOn, hadEnoughOn, lastNewTabOn } from '../../storage/kinds/days.ts';
import { syncStatus } from '../../storage/kinds/install-and-sync.ts';
import type { AppModel } from '../app.ts';

/** Closes today's card of a daily, and changes nothing in its game. */
export function haveEnoughOf({ clock, recordStore, wallClock }: AppModel, dailyId: string): void {
  const stamp = nextStamp(clock.now(), enoughOn.read(recordStore.records.peek(), dailyId)?.stamp);
  recordStore.save(enoughOn.entry({ value: wallClock.today.peek(), stamp }, dailyId));
}

export const hasHadEnoughOf = ({ recordStore }: AppModel, dailyId: string, day: Day): boolean =>
  hadEnoughOn(recordStore.records.value, dailyId, day);

/** The end of a streak is no news after so many days. */
const NEWS_DAYS = 45;

/** Whether the end of a streak is worth a word, and has not had one. */
export const isUntold = (
  { recordStore, wallClock }: AppModel,
  dailyId: string,
  { lastDay }: EndedStreak,
): boolean =>
  lastDay >
  Math.max(
    wallClock.today.value - NEWS_DAYS,
    endsTold.read(recordStore.records.value, dailyId) ?? 0,
  );

/** Results may be on their way from another device. */
export const hearsOtherDevices = ({ recordStore }: AppModel): boolean =>
  !!syncStatus.read(recordStore.records.value)?.receivedAt;

export const markTold = (
  { recordStore }: AppModel,
  dailyId: string,
  { lastDay }: EndedStreak,
): void => recordStore.save(endsTold.entry(lastDay, dailyId));

/** Whether this is the day's first new tab. Asking uses that up. */
export function takeFirstTab({ recordStore, wallClock }: AppModel): boolean {
  const today = wallClock.today.peek();
  const isFirst = lastNewTabOn.read(recordStore.records.peek()) !== today;
  if (isFirst) recordStore.save(lastNewTabOn.entry(today));
  return isFirst;
}
