import * as v from 'valibot';
import { STAMP_FIELDS } from '../../../storage/moves.ts';
import { DealtBoardSchema, GameSchema, KeptBoardSchema, WordList } from './games.ts';

/** A copy of a game that holds only what is new, to be merged into the saved one. */
const progress = {
  ...STAMP_FIELDS,
  action: v.picklist(['progress']),
  board: v.union([KeptBoardSchema, DealtBoardSchema]),
  game: GameSchema,
};

/** Replaces the board that it names. */
const deal = {
  ...STAMP_FIELDS,
  action: v.picklist(['deal']),
  board: DealtBoardSchema,
  game: GameSchema,
};

export const FirstMoveSchema = v.union([v.strictObject(progress), v.strictObject(deal)]);

/** `bonus` is that of the board that the move names, so that any page can rank it without a word list. */
export const MoveSchema = v.union([
  v.strictObject({ ...progress, bonus: WordList }),
  v.strictObject({ ...deal, bonus: WordList }),
]);

export type Move = v.InferOutput<typeof MoveSchema>;
export type Progress = Extract<Move, { action: 'progress' }>;
export type Deal = Extract<Move, { action: 'deal' }>;
