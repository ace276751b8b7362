import * as v from 'valibot';
import { isObject } from '../../../storage/is-object.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { BoardRecords } from '../../../storage/registry.ts';
import { creatorDraft, lockQuartiles, quartilesDrafts, quartilesSelections } from './device.ts';
import { dealtBoards, quartilesGames } from './games.ts';
import { dailyRanks, themeRanks } from './results.ts';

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
};
