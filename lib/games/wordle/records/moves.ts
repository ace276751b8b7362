import { isOnTheDay } from '../../../daily/status.ts';
import { outcomeOf } from '../../../guessing/game.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import { defineGuessingMoves } from '../../../guessing/records/move-kind.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import type { Records } from '../../../storage/store.ts';
import { claimsMove, movePrefixOf } from './board.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { ENGLISH_KINDS } from './kinds.ts';

/** The note that a move has lost the daily of an import's day, and did so only later. */
function lateLossEntry(records: Records, changes: Records, move: GuessingMove): Records {
  if (!('target' in move && move.target.mode === 'daily')) return {};
  const { day, playedOn } = move.target;
  const game = ENGLISH_KINDS.games.readDaily(changes, day);
  const isLateLoss =
    game &&
    outcomeOf(game) === 'lost' &&
    !ENGLISH_KINDS.results.readDay(records, day) &&
    !isOnTheDay(day, game.begunOn, playedOn) &&
    importedStats.readEach(records).some(([, { importedOn }]) => importedOn === day);
  return isLateLoss ? lateLosses.entry(true, String(day)) : {};
}

export function movesOf(kinds: GuessingKinds): MoveKind<GuessingMove> {
  const moves = defineGuessingMoves(kinds, movePrefixOf(kinds));
  if (kinds !== ENGLISH_KINDS) return moves;
  return {
    ...moves,
    claims: claimsMove,
    apply(records, move) {
      const changes = moves.apply(records, move);
      return { ...lateLossEntry(records, changes, move), ...changes };
    },
  };
}
