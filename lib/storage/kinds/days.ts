import { DayNumber } from '../fields.ts';
import { definePlayerData, defineScratch, keptByReset } from '../kind.ts';

/** The last day on which the player had enough of a daily without finishing it. The id is the daily's. */
export const enoughOn = definePlayerData('enough.1', DayNumber, {
  merge: (a, b) => Math.max(a, b),
  isSynced: true,
  isPossible: (_, id) => /^[a-z][a-z-]*$/.test(id),
  afterReset: keptByReset,
});

/** The last day of the ended streak that the player has been told of. The id is the daily's. */
export const endsTold = defineScratch('streak-end-told.1', DayNumber);

/** The last day on which a new tab was opened. */
export const lastNewTabOn = defineScratch('new-tab-day.1', DayNumber);
