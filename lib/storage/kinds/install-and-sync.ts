import * as v from 'valibot';
import { Count, Id, Time } from '../fields.ts';
import { defineScratch } from '../kind.ts';

/** This install's id, which names its tallies, and the last move that a tally counted. */
export const install = defineScratch('install.1', v.strictObject({ id: Id, counted: Id }));

const EpochSchema = v.strictObject({ day: Count, count: Count });

/** The latest reset that this device knows of: its day, and its number within that day. */
export type Epoch = v.InferOutput<typeof EpochSchema>;
export const epochs = defineScratch('epoch.1', EpochSchema, { forHistory: (value) => value });

const SyncStatusSchema = v.strictObject({
  sentAt: v.optional(Time),
  receivedAt: v.optional(Time),
  refusal: v.optional(v.strictObject({ at: Time, isFull: v.boolean(), message: v.string() })),
});

export type SyncStatus = v.InferOutput<typeof SyncStatusSchema>;
export const syncStatus = defineScratch('sync-status.1', SyncStatusSchema);
