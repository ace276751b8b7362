import * as v from 'valibot';
import { resultsOfDailies } from '../../../daily/saved-games.ts';
import { isObject } from '../../../storage/canonical.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { BoardRecords } from '../../../storage/registry.ts';
import { creatorDraft, lockQuartiles, quartilesDrafts, quartilesSelections } from './device.ts';
import { dailyBoard, dealtBoards, quartilesGames } from './games.ts';
import { dailyRanks, resultEntry, statusOn, themeRanks } from './results.ts';

/** Two games share `move.1`, and only this one's moves have a board at their top. */
export const claimsFirstMove = (value: unknown): boolean => isObject(value) && 'board' in value;

export const quartilesBoardRecords: BoardRecords = {
  kinds: [
    quartilesGames,
    dealtBoards,
    dailyRanks,
    themeRanks,
    quartilesSelections,
    quartilesDrafts,
    creatorDraft,
  ],
  settings: [lockQuartiles],
  unreadMoves: [
    defineKind('move.1', v.unknown(), { claims: claimsFirstMove }),
    defineKind('quartiles-move.2', v.unknown()),
  ],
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
