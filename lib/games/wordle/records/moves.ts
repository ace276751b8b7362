import * as v from 'valibot';
import { Count, DayNumber } from '../../../storage/fields.ts';
import { STAMP_FIELDS } from '../../../storage/moves.ts';
import { Word } from './fields.ts';

const DailyTarget = v.strictObject({
  mode: v.literal('daily'),
  day: DayNumber,
  begunOn: DayNumber,
  playedOn: DayNumber,
});
const UnlimitedTarget = v.strictObject({ mode: v.literal('unlimited'), round: Count, seed: Count });
const ExtraTarget = v.strictObject({ mode: v.picklist(['practice', 'challenge']), board: Count });

// A play carries all that is needed to start its game, so any page can apply it without the words.
const play = {
  ...STAMP_FIELDS,
  target: v.union([DailyTarget, UnlimitedTarget, ExtraTarget]),
  secret: Word,
  hard: v.boolean(),
  elapsed: Count,
};

export const WordleMoveSchema = v.union([
  v.strictObject({ ...play, action: v.literal('guess'), row: Count, guess: Word }),
  v.strictObject({ ...play, action: v.literal('reveal') }),
  v.strictObject({ ...play, action: v.literal('hint'), step: Count }),
  v.strictObject({ ...STAMP_FIELDS, action: v.literal('new'), round: Count, elapsed: Count }),
  v.strictObject({ ...STAMP_FIELDS, action: v.literal('undo'), round: Count }),
]);

export type WordleMove = v.InferOutput<typeof WordleMoveSchema>;
/** A move within a game, unlike those that replace it. */
export type Play = Extract<WordleMove, { secret: string }>;
