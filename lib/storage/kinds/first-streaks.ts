import * as v from 'valibot';
import { utcDay } from '../../calendar/day.ts';
import { Count, Id, recordOf, Time } from '../fields.ts';
import { definePlayerData } from '../kind.ts';
import { byEntry, highest } from '../merge.ts';

/**
 * The Unlimited streak that the first loss after a reset ended, and when. With it, Undo can tell how
 * long a streak was that ran across the reset. A record an install, and an entry for each streak.
 */
export const firstStreaks = definePlayerData(
  'first-streak.1',
  recordOf(v.string(), v.strictObject({ length: Count, endedAt: Time })),
  {
    merge: byEntry(highest(({ length }) => length)),
    isSynced: true,
    lastDayOf: (streaks) =>
      utcDay(Math.max(0, ...Object.values(streaks).map(({ endedAt }) => endedAt))),
    isPossible: (_, id) => v.is(Id, id),
    empty: {},
    afterReset: () => ({}),
  },
);
