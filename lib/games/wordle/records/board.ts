import * as v from 'valibot';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import { boardKindsIn, selectedKeysIn } from '../../../guessing/records/kinds.ts';
import { isObject } from '../../../storage/is-object.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { BoardRecords } from '../../../storage/registry.ts';
import { ENGLISH_KINDS, EVASIVE_KINDS, LANGUAGE_KINDS } from './kinds.ts';
import { WORDLE_SETTINGS } from './settings.ts';

/** Two games share `move.1`, and only the other's moves have a board at their top. */
export const claimsMove = (value: unknown): boolean => !(isObject(value) && 'board' in value);

export const movePrefixOf = (kinds: GuessingKinds): string =>
  kinds === ENGLISH_KINDS ? 'move.1' : kinds.prefixOf('move');

/** Every set of kinds that has moves of its own. */
export const ALL_KINDS = [...LANGUAGE_KINDS, ...EVASIVE_KINDS.values()];

export const wordleBoardRecords: BoardRecords = {
  kinds: [...new Set(ALL_KINDS.flatMap(boardKindsIn))],
  settings: Object.values(WORDLE_SETTINGS),
  unreadMoves: ALL_KINDS.map((kinds) =>
    defineKind(movePrefixOf(kinds), v.unknown(), { claims: claimsMove }),
  ),
  selectedKeys: (records) => selectedKeysIn(LANGUAGE_KINDS, records),
};
