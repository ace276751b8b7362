import { joiningEntry } from '../../../daily/chosen.ts';
import { defineGuessingMoves } from '../../../guessing/records/apply-move.ts';
import {
  deriveIn,
  type GuessingKinds,
  listKinds,
  selectedKeysIn,
} from '../../../guessing/records/kinds.ts';
import { dailiesByLanguage } from '../../../guessing/records/languages.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import { GUESSING_SETTINGS } from '../../../guessing/records/settings.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { QUAD_HISTORY, QUAD_KINDS } from './kinds.ts';

/**
 * A guess makes Quad one of the player's dailies. The move decides that under the lock, so it
 * cannot miss that they switched Quad off.
 */
export function quadMovesOf(kinds: GuessingKinds): MoveKind<GuessingMove> {
  const moves = defineGuessingMoves(kinds);
  return {
    ...moves,
    apply: (records, move) => ({
      ...(move.action === 'guess' && joiningEntry(records, 'quad')),
      ...moves.apply(records, move),
    }),
  };
}

export const quadRecords: GameRecords = {
  kinds: QUAD_KINDS.flatMap(listKinds),
  settings: Object.values(GUESSING_SETTINGS),
  moves: QUAD_KINDS.map(quadMovesOf),
  ...dailiesByLanguage(QUAD_HISTORY),
  derive: (records) => deriveIn(QUAD_KINDS, records),
  selectedKeys: (records) => selectedKeysIn(QUAD_KINDS, records),
};
