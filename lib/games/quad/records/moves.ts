import { joiningEntry } from '../../../daily/chosen.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import { defineGuessingMoves } from '../../../guessing/records/move-kind.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import type { MoveKind } from '../../../storage/moves.ts';

/** A guess makes Quad one of the player's dailies. That is decided under the lock, where an “off” is always seen. */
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
