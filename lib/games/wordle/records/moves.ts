import { isOnTheDay } from '../../../daily/status.ts';
import { outcomeOf } from '../../../guessing/game.ts';
import { defineGuessingMoves } from '../../../guessing/records/apply-move.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import { isObject, type Records } from '../../../storage/store.ts';
import type { WordleKinds } from './kinds.ts';
import { ENGLISH_KINDS, LANGUAGE_KINDS } from './kinds.ts';

/** The record to save when a move loses, on a later day, the daily of the day on which stats were imported. */
function lateLossEntry(
  kinds: WordleKinds,
  records: Records,
  changes: Records,
  move: GuessingMove,
): Records {
  if (!('target' in move && move.target.mode === 'daily')) return {};
  const { day, playedOn } = move.target;
  const game = kinds.games.readDaily(changes, day);
  const isLateLoss =
    game &&
    outcomeOf(game) === 'lost' &&
    !kinds.results.readDay(records, day) &&
    !isOnTheDay(day, game.begunOn, playedOn) &&
    kinds.importedStats.readEach(records).some(([, { importedOn }]) => importedOn === day);
  return isLateLoss ? kinds.lateLosses.entry(true, String(day)) : {};
}

export function movesOf(kinds: GuessingKinds): MoveKind<GuessingMove> {
  const isEnglish = kinds === ENGLISH_KINDS;
  const moves = defineGuessingMoves(kinds, isEnglish ? 'move.1' : undefined);
  const withDailies = LANGUAGE_KINDS.find((one) => one === kinds);
  return {
    ...moves,
    // The first release kept Quartiles' moves under this prefix too. Only those have a `board` field.
    ...(isEnglish && { claims: (value) => !(isObject(value) && 'board' in value) }),
    apply(records, move) {
      const changes = moves.apply(records, move);
      return { ...(withDailies && lateLossEntry(withDailies, records, changes, move)), ...changes };
    },
  };
}
