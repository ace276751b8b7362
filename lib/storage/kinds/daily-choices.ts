import * as v from 'valibot';
import { isPossibleTime, Time } from '../fields.ts';
import { definePlayerData, keptByReset } from '../kind.ts';
import { highest } from '../merge.ts';

/**
 * Whether a daily is one of the player's. The id is a game's, or that, a hyphen and a
 * language's tag. It may be of a later version's game.
 */
export const dailyChoices = definePlayerData(
  'daily-choice.1',
  v.strictObject({ value: v.boolean(), stamp: Time }),
  {
    merge: highest(({ stamp }) => stamp),
    isSynced: true,
    isPossible: ({ stamp }, id) => isPossibleTime(stamp) && /^[a-z][a-z-]*$/.test(id),
    afterReset: keptByReset,
  },
);
