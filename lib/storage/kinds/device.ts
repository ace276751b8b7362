import * as v from 'valibot';
import { Count, DayNumber, Id, recordOf, Time } from '../fields.ts';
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

/** This install's id, which names its tallies, and the last move that a tally counted. */
export const install = defineKind('install.1', v.strictObject({ id: Id, counted: Id }));

/** On the web, the id of the first release's install, whose boards this one took over. */
export const formerInstall = defineKind('former-install.1', Id);

const EpochSchema = v.strictObject({ day: Count, count: Count });

/** The latest reset that this device knows of: its day, and its number within that day. */
export type Epoch = v.InferOutput<typeof EpochSchema>;
export const epochs = defineKind('epoch.1', EpochSchema);

const SyncStatusSchema = v.strictObject({
  sentAt: v.optional(Time),
  receivedAt: v.optional(Time),
  refusal: v.optional(v.strictObject({ at: Time, isFull: v.boolean(), message: v.string() })),
});

export type SyncStatus = v.InferOutput<typeof SyncStatusSchema>;
export const syncStatus = defineKind('sync-status.1', SyncStatusSchema);
