import * as v from 'valibot';
import { resultsOfDailies } from '../../../daily/saved-games.ts';
import { isObject } from '../../../storage/canonical.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { BoardRecords } from '../../../storage/registry.ts';
import { openedChallenges } from './device.ts';
import { dailyKeyOf } from './games.ts';
import { boardKindsIn, ENGLISH_KINDS as kinds } from './kinds.ts';
import { resultEntry, statusOn } from './results.ts';
import { WORDLE_SETTINGS } from './settings.ts';

/** Two games share `move.1`, and only the other's moves have a board at their top. */
export const claimsMove = (value: unknown): boolean => !(isObject(value) && 'board' in value);

export const wordleBoardRecords: BoardRecords = {
  kinds: [...boardKindsIn(kinds), openedChallenges],
  settings: Object.values(WORDLE_SETTINGS),
  unreadMoves: [defineKind('move.1', v.unknown(), { claims: claimsMove })],
  statusOn: (records, day) => statusOn(kinds, records, day),
  resultsOf: (records) =>
    resultsOfDailies(kinds.games, records, (...result) => resultEntry(kinds, ...result)),
  selectedKey: (records) => dailyKeyOf(kinds, kinds.selections.read(records)),
};
