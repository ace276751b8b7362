import { defineMoves } from '../../storage/define-moves.ts';
import type { MoveKind } from '../../storage/moves.ts';
import { applyMove } from './apply-move.ts';
import { dailyKeyOf } from './games.ts';
import type { GuessingKinds } from './kinds.ts';
import type { GuessingMove } from './moves.ts';
import { moveSchema } from './moves.ts';

/** The moves on one set of kinds. */
export const defineGuessingMoves = (
  kinds: GuessingKinds,
  prefix = kinds.prefixOf('move'),
): MoveKind<GuessingMove> =>
  defineMoves(prefix, moveSchema(kinds.fields), {
    apply: (records, move) => applyMove(kinds, records, move),
    keyNeeded: (move) => ('target' in move ? dailyKeyOf(kinds, move.target) : undefined),
  });
