import type { Day } from '../../calendar/day.ts';
import { DayNumber } from '../fields.ts';
import { definePlayerData, defineScratch, keptByReset } from '../kind.ts';
import type { Records } from '../store.ts';
import { defineDailyChoice, isDailyId } from './daily-choices.ts';

/** The day on which the player last had enough of a daily without finishing it. The id is the daily's. */
export const enoughOn = defineDailyChoice('enough.2', DayNumber);

/** No longer written: here a day from a wrong clock beats every true one before it. */
export const enoughOnV1 = definePlayerData('enough.1', DayNumber, {
  merge: (a, b) => Math.max(a, b),
  isSynced: true,
  isPossible: (_, id) => isDailyId(id),
  afterReset: keptByReset,
});

export const hadEnoughOn = (records: Records, dailyId: string, day: Day): boolean =>
  enoughOn.read(records, dailyId)?.value === day || enoughOnV1.read(records, dailyId) === day;

/** The last day of the ended streak that the player has been told of. The id is the daily's. */
export const endsTold = defineScratch('streak-end-told.1', DayNumber);

/** The last day on which a new tab was opened. */
export const lastNewTabOn = defineScratch('new-tab-day.1', DayNumber);
