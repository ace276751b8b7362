import { resultsOfDailies } from '../../../daily/saved-games.ts';
import { isObject } from '../../../storage/canonical.ts';
import { defineMoves } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { applyQuartilesMove } from './apply-move.ts';
import { creatorDraft, lockQuartiles, quartilesDrafts, quartilesSelections } from './device.ts';
import { dailyBoard, dealtBoards, quartilesGames, savedGamesKey, type Target } from './games.ts';
import { FirstMoveSchema, MoveSchema } from './moves.ts';
import { dailyRanks, resultEntry, statusOn, themeRanks } from './results.ts';
import { quartilesTallies } from './tallies.ts';

const keyNeeded = ({ board }: { board: Target }): string | undefined =>
  'id' in board ? savedGamesKey(board) : undefined;

export const quartilesMoves = defineMoves('quartiles-move.2', MoveSchema, {
  apply: applyQuartilesMove,
  keyNeeded,
});

/** The first release's moves, made when Perfect took every word. */
const firstMoves = defineMoves('move.1', FirstMoveSchema, {
  // Two games share `move.1`, and only this one's moves have a board at their top.
  claims: (value) => isObject(value) && 'board' in value,
  apply: (records, move) => applyQuartilesMove(records, { ...move, bonus: [] }),
  keyNeeded,
});

export const quartilesRecords: GameRecords = {
  kinds: [
    quartilesGames,
    dealtBoards,
    dailyRanks,
    themeRanks,
    quartilesTallies,
    quartilesSelections,
    quartilesDrafts,
    creatorDraft,
  ],
  settings: [lockQuartiles],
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
