import { resultsOfDailies } from '../../../daily/saved-games.ts';
import { isObject } from '../../../storage/canonical.ts';
import { defineMoves } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { applyQuartilesMove } from './apply-move.ts';
import { creatorDraft, lockQuartiles, quartilesDrafts, quartilesSelections } from './device.ts';
import { dailyBoard, dealtBoards, quartilesGames, savedGamesKey } from './games.ts';
import { QuartilesMoveSchema } from './moves.ts';
import { dailyRanks, resultEntry, statusOn, themeRanks } from './results.ts';
import { quartilesTallies } from './tallies.ts';

export const quartilesMoves = defineMoves('move.1', QuartilesMoveSchema, {
  // Two games share `move.1`, and only this one's moves have a board at their top.
  claims: (value) => isObject(value) && 'board' in value,
  apply: applyQuartilesMove,
  keyNeeded: ({ board }) => ('id' in board ? savedGamesKey(board) : undefined),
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
  moves: quartilesMoves,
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
