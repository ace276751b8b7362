import { isOnTheDay } from '../../../daily/status.ts';
import { outcomeOf } from '../../../guessing/game.ts';
import { defineGuessingMoves } from '../../../guessing/records/apply-move.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import { isObject, type Records } from '../../../storage/store.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { ENGLISH_KINDS } from './kinds.ts';

/** The record to save when a move loses, on a later day, the daily of the day on which stats were imported. */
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
  if (kinds !== ENGLISH_KINDS) return defineGuessingMoves(kinds);
  const moves = defineGuessingMoves(kinds, 'move.1');
  return {
    ...moves,
    // The first release kept Quartiles' moves under this prefix too. Only those have a `board` field.
    claims: (value) => !(isObject(value) && 'board' in value),
    apply(records, move) {
      const changes = moves.apply(records, move);
      return { ...lateLossEntry(records, changes, move), ...changes };
    },
  };
}
