import * as v from 'valibot';
import { DealtBoard, KeptBoard, QuartilesGame } from '../../games/quartiles/records/games.ts';
import { Count, DayNumber, Id, Time, Word } from '../fields.ts';
import { defineKind } from '../kind.ts';
import { MOVES_PREFIX } from '../read.ts';

const DailyTarget = v.strictObject({
  mode: v.literal('daily'),
  day: DayNumber,
  begunOn: DayNumber,
  playedOn: DayNumber,
});
const UnlimitedTarget = v.strictObject({ mode: v.literal('unlimited'), round: Count, seed: Count });
const ExtraTarget = v.strictObject({ mode: v.picklist(['practice', 'challenge']), board: Count });

const stamp = { id: Id, at: Time };

// A play carries all that is needed to start its game, so any page can apply it without the words.
const play = {
  ...stamp,
  target: v.union([DailyTarget, UnlimitedTarget, ExtraTarget]),
  secret: Word,
  hard: v.boolean(),
  elapsed: Count,
};

const Guess = v.strictObject({ ...play, action: v.literal('guess'), row: Count, guess: Word });
const Reveal = v.strictObject({ ...play, action: v.literal('reveal') });
const Hint = v.strictObject({ ...play, action: v.literal('hint'), step: Count });
const Leave = v.strictObject({ ...stamp, action: v.literal('new'), round: Count, elapsed: Count });
const Undo = v.strictObject({ ...stamp, action: v.literal('undo'), round: Count });

/** A copy of a Quartiles game that holds only what is new, to be merged into the saved one. */
const ProgressSchema = v.strictObject({
  ...stamp,
  action: v.literal('progress'),
  board: v.union([KeptBoard, DealtBoard]),
  game: QuartilesGame,
});
/** Replaces the Quartiles board that it names. */
const DealSchema = v.strictObject({
  ...stamp,
  action: v.literal('deal'),
  board: DealtBoard,
  game: QuartilesGame,
});

export type Progress = v.InferOutput<typeof ProgressSchema>;
export type Deal = v.InferOutput<typeof DealSchema>;
export type Play = v.InferOutput<typeof Guess | typeof Reveal | typeof Hint>;
export type WordleMove = Play | v.InferOutput<typeof Leave | typeof Undo>;
export type Move = WordleMove | Progress | Deal;
export type Stamp = Pick<Move, 'id' | 'at'>;

/** Moves that wait to be applied, a record each. Applying one twice is the same as once. */
export const moves = defineKind<Move>(
  MOVES_PREFIX,
  v.union([Guess, Reveal, Hint, Leave, Undo, ProgressSchema, DealSchema]),
);
