import * as v from 'valibot';
import { RESULTS_PREFIX } from '../../games/wordle/records/games.ts';
import { YEAR_PATTERN } from '../../games/wordle/records/results.ts';
import { MAX_GUESSES } from '../../games/wordle/rules/game.ts';
import { Count, DayNumber, Id, listOf, recordOf, Time, textLike, WordLength } from '../fields.ts';
import { defineKind } from '../kind.ts';

/** Daily results, a record a year. */
export const dailyResults = defineKind(RESULTS_PREFIX, textLike(YEAR_PATTERN));

const counts = {
  wins: listOf(Count, MAX_GUESSES),
  losses: Count,
  bestStreak: Count,
  streak: Count,
};

/** Unlimited tallies by word length, a record an install. */
export const tallies = defineKind(
  'wordle-tally.1',
  recordOf(WordLength, v.strictObject({ ...counts, bestSeconds: Count, playedAt: Time })),
);

/** This install's id, which names its tally, and the last move that the tally counted. */
export const install = defineKind('install.1', v.strictObject({ id: Id, counted: Id }));

/** Figures brought from another game, a record a source. One that was removed has no figures. */
export const importedStats = defineKind(
  'wordle-baseline.1',
  v.strictObject({
    importedAt: Time,
    importedOn: DayNumber,
    figures: v.optional(v.strictObject({ ...counts, otherWins: Count })),
  }),
);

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
