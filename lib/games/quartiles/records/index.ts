import { resultsOfDailies } from '../../../daily/earned-results.ts';
import { completed } from '../../../storage/completed.ts';
import { defineMoves } from '../../../storage/define-moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { applyQuartilesMove } from './apply-move.ts';
import { claimsFirstMove, quartilesBoardRecords } from './board.ts';
import { dailyBoard, quartilesGames, savedGamesKey, type Target } from './games.ts';
import { FirstMoveSchema, MoveSchema } from './moves.ts';
import { resultEntry } from './result-entry.ts';
import { statusOn } from './results.ts';
import { SYNCED_KINDS } from './synced.ts';
import { quartilesTallies } from './tallies.ts';

const keyNeeded = ({ board }: { board: Target }): string | undefined =>
  'id' in board ? savedGamesKey(board) : undefined;

export const quartilesMoves = defineMoves('quartiles-move.2', MoveSchema, {
  apply: applyQuartilesMove,
  keyNeeded,
});

/** The first release's moves, made when Perfect took every word. */
const firstMoves = defineMoves('move.1', FirstMoveSchema, {
  claims: claimsFirstMove,
  apply: (records, move) => applyQuartilesMove(records, { ...move, bonus: [] }),
  keyNeeded,
});

export const quartilesRecords: GameRecords = {
  ...quartilesBoardRecords,
  kinds: completed(quartilesBoardRecords.kinds, [...SYNCED_KINDS, quartilesTallies]),
  moves: [firstMoves, quartilesMoves],
  statusOn,
  resultsOf(records) {
    const results = resultsOfDailies(quartilesGames, records, (soFar, day, game) =>
      resultEntry(soFar, dailyBoard(day), game),
    );
    for (const [id, game] of Object.entries(quartilesGames.read(records, 'theme') ?? {}))
      Object.assign(results, resultEntry(results, { mode: 'theme', id }, game));
    return results;
  },
};
