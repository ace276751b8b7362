import { deriveFromDailies } from '../../../daily/saved-games.ts';
import { defineMoves } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { isObject } from '../../../storage/store.ts';
import { applyQuartilesMove } from './apply-move.ts';
import { creatorDraft, lockQuartiles, quartilesDrafts, quartilesSelections } from './device.ts';
import {
  dailyBoard,
  dealtBoards,
  playedBoards,
  quartilesGames,
  savedGamesKey,
  type Target,
} from './games.ts';
import { FirstMoveSchema, MoveSchema } from './moves.ts';
import { dailyRanks, resultEntry, statusOn, themeRanks } from './results.ts';
import { readDailyRankStats } from './stats.ts';
import { countedBoard, quartilesTallies, recounts } from './tallies.ts';

const keysNeeded = ({ board }: { board: Target }): string[] =>
  'id' in board ? [savedGamesKey(board)] : [];

export const quartilesMoves = defineMoves('quartiles-move.2', MoveSchema, {
  apply: applyQuartilesMove,
  keysNeeded,
});

/** The first release's moves, made when Perfect took every word. */
const firstMoves = defineMoves('move.1', FirstMoveSchema, {
  // Wordle keeps its moves under this prefix too. Those have no `board` field.
  claims: (value) => isObject(value) && 'board' in value,
  apply: (records, move) => applyQuartilesMove(records, { ...move, bonus: [] }),
  keysNeeded,
});

export const quartilesRecords: GameRecords = {
  kinds: [
    quartilesGames,
    dealtBoards,
    playedBoards,
    dailyRanks,
    themeRanks,
    quartilesTallies,
    countedBoard,
    recounts,
    quartilesSelections,
    quartilesDrafts,
    creatorDraft,
  ],
  settings: [lockQuartiles],
  moves: [firstMoves, quartilesMoves],
  statusOn,
  streaksOn: readDailyRankStats,
  derive(records) {
    const results = deriveFromDailies(quartilesGames, records, (soFar, day, game) =>
      resultEntry(soFar, dailyBoard(day), game),
    );
    for (const [id, game] of Object.entries(quartilesGames.read(records, 'theme') ?? {}))
      Object.assign(results, resultEntry(results, { mode: 'theme', id }, game));
    return results;
  },
};
