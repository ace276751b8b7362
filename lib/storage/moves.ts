import { applyQuartilesMove } from '../games/quartiles/records/apply-move.ts';
import { savedGamesKey } from '../games/quartiles/records/games.ts';
import { applyWordleMove } from '../games/wordle/records/apply-move.ts';
import { dailyGameKey } from '../games/wordle/records/games.ts';
import { type Move, moves } from './moves/move.ts';
import type { Records } from './store.ts';

export function movesIn(records: Records): Move[] {
  return moves
    .ids(records)
    .flatMap((id) => moves.read(records, id) ?? [])
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/** The record of saved games that must be read before a move can be applied. */
export function shelfFor(move: Move): string | undefined {
  if (move.action === 'progress') return 'id' in move.board ? savedGamesKey(move.board) : undefined;
  return 'target' in move && move.target.mode === 'daily'
    ? dailyGameKey(move.target.day)
    : undefined;
}

/** The records as they will be once every move among them is applied. */
export function replay(records: Records): Records {
  let result = records;
  for (const move of movesIn(records)) {
    const changes =
      'board' in move ? applyQuartilesMove(result, move) : applyWordleMove(result, move);
    result = { ...result, ...changes };
  }
  return result;
}
