import * as v from 'valibot';
import { DayNumber, recordOf } from '../fields.ts';
import { defineKind } from '../kind.ts';

/** The id of the game on screen. Released builds take only their own two ids here. */
export const lastGame = defineKind('game.1', v.string());

/** The id of the game on screen if `game.1` cannot hold it, and otherwise ''. */
export const lastNewerGame = defineKind('game.2', v.string());

/** Switches that stay on this device, a record each. */
export const flags = defineKind('flag.1', v.boolean());
export type Flag =
  | 'folded'
  | 'topSites'
  | 'siteIcons'
  | 'takesKeyboard'
  | 'welcomed'
  | 'hidesStreak'
  | 'damageFound'
  | 'resetHeard'
  | 'muted';

/** The last day whose dailies were all done. It spares a new tab the loading of every game's records. */
export const allDoneOn = defineKind('all-done.1', DayNumber);

/** What was last typed into a form, by the names of its fields. */
export const formDrafts = defineKind('form-draft.1', recordOf(v.string(), v.string()), {
  reading: 'alone',
});
