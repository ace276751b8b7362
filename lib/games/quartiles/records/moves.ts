import * as v from 'valibot';
import { STAMP_FIELDS } from '../../../storage/moves.ts';
import { DealtBoardSchema, GameSchema, KeptBoardSchema } from './games.ts';

/** A copy of a game that holds only what is new, to be merged into the saved one. */
const ProgressSchema = v.strictObject({
  ...STAMP_FIELDS,
  action: v.literal('progress'),
  board: v.union([KeptBoardSchema, DealtBoardSchema]),
  game: GameSchema,
});

/** Replaces the board that it names. */
const DealSchema = v.strictObject({
  ...STAMP_FIELDS,
  action: v.literal('deal'),
  board: DealtBoardSchema,
  game: GameSchema,
});

export const QuartilesMoveSchema = v.union([ProgressSchema, DealSchema]);

export type Progress = v.InferOutput<typeof ProgressSchema>;
export type Deal = v.InferOutput<typeof DealSchema>;
