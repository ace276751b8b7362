import * as v from 'valibot';
import { Count, recordOf, Time } from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';

const ScoresSchema = v.strictObject({ at: Time, skill: Count, luck: Count });

/** A game's mean skill and luck, and when it was first reviewed. */
export type Scores = v.InferOutput<typeof ScoresSchema>;

/** The scores of the games that were reviewed in a month, by a hash of the game. */
export const reviewScores = defineKind('wordle-reviews.1', recordOf(v.string(), ScoresSchema), {
  reading: 'on-demand',
  salvage: 'entries',
  backup: { holds: () => true, restore: (ours, theirs) => ({ ...theirs, ...ours }) },
  afterReset: () => ({}),
});
