import * as v from 'valibot';
import { boardKindsIn, selectedKeysIn } from '../../../guessing/records/kinds.ts';
import { GUESSING_SETTINGS } from '../../../guessing/records/settings.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { BoardRecords } from '../../../storage/registry.ts';
import { QUAD_KINDS } from './kinds.ts';

export const quadBoardRecords: BoardRecords = {
  kinds: QUAD_KINDS.flatMap(boardKindsIn),
  settings: Object.values(GUESSING_SETTINGS),
  unreadMoves: QUAD_KINDS.map(({ prefixOf }) => defineKind(prefixOf('move'), v.unknown())),
  selectedKeys: (records) => selectedKeysIn(QUAD_KINDS, records),
};
