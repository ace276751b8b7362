import * as v from 'valibot';
import { isPossibleTime, Time } from '../fields.ts';
import { definePlayerData, type Kind, keptByReset } from '../kind.ts';
import { highest } from '../merge.ts';

/** A game's id, or that, a hyphen and a language's tag. It may be of a later version's game. */
export const isDailyId = (id: string): boolean => /^[a-z][a-z-]*$/.test(id);

/** A choice about each daily, of which the latest stands. */
export const defineDailyChoice = <T>(
  prefix: string,
  value: v.GenericSchema<T>,
): Kind<{ value: T; stamp: number }> =>
  definePlayerData<{ value: T; stamp: number }>(prefix, v.strictObject({ value, stamp: Time }), {
    merge: highest(({ stamp }) => stamp),
    isSynced: true,
    isPossible: ({ stamp }, id) => isPossibleTime(stamp) && isDailyId(id),
    afterReset: keptByReset,
  });

/** Whether a daily is one of the player's. */
export const dailyChoices = defineDailyChoice('daily-choice.1', v.boolean());
