import type { Day } from '../../calendar/day.ts';
import type { EndedStreak } from '../../daily/streak.ts';
import { NOTABLE_STREAK } from '../../daily/streak.ts';
import { endsTold, enoughOn, lastNewTabOn } from '../../storage/kinds/days.ts';
import type { AppModel } from '../app.ts';

/** Closes today's card of a daily, and changes nothing in its game. */
export const haveEnoughOf = ({ recordStore, wallClock }: AppModel, dailyId: string): void =>
  recordStore.save(enoughOn.entry(wallClock.today.peek(), dailyId));

export const hasHadEnoughOf = ({ recordStore }: AppModel, dailyId: string, day: Day): boolean =>
  enoughOn.read(recordStore.records.value, dailyId) === day;

/** Whether the end of a streak is worth a word, and has not had one. */
export const isUntold = (
  { recordStore }: AppModel,
  dailyId: string,
  { length, lastDay }: EndedStreak,
): boolean =>
  length >= NOTABLE_STREAK && lastDay > (endsTold.read(recordStore.records.value, dailyId) ?? 0);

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
