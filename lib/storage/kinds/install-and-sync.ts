import * as v from 'valibot';
import { Count, Id, Time } from '../fields.ts';
import { defineKind } from '../kind.ts';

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
