import * as v from 'valibot';
import type { Day } from '../../../calendar/day.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { definePlayerData } from '../../../storage/kind.ts';
import type { Records } from '../../../storage/store.ts';
import { ENGLISH_KINDS } from './kinds.ts';

/** A missed day can be bridged for so many days after it. */
const BRIDGE_DAYS = 7;

/** The days of the English daily that the player missed here, and won at the New York Times. */
export const bridges = definePlayerData('wordle-bridge.1', v.boolean(), {
  merge: (a, b) => a || b,
  isSynced: true,
  lastDayOf: (_, id) => Number(id),
  isPossible: (_, id) => /^\d{1,7}$/.test(id),
  empty: false,
  afterReset: () => false,
});

export const isBridged = (records: Records, day: Day): boolean =>
  !!bridges.read(records, String(day));

/** A daily that was lost here was not missed. */
export const canBeBridged = (records: Records, day: Day, today: Day): boolean =>
  day > 0 &&
  day < today &&
  day >= today - BRIDGE_DAYS &&
  !isBridged(records, day) &&
  !['won', 'lost'].includes(statusOn(ENGLISH_KINDS, records, day));

/** Whether a streak would go on if every day that was missed since its last were bridged, and they all can be. */
export function canMendStreak(records: Records, lastDay: Day, today: Day): boolean {
  const statusOf = (day: Day): string => statusOn(ENGLISH_KINDS, records, day);
  const since = Array.from({ length: today - lastDay - 1 }, (_, at) => lastDay + 1 + at);
  return (
    statusOf(today) !== 'lost' &&
    since.every(
      (day) =>
        statusOf(day) === 'won' || isBridged(records, day) || canBeBridged(records, day, today),
    )
  );
}
