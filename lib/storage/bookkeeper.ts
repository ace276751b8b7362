import { commit } from './commit.ts';
import { damagedKeys } from './kinds.ts';
import { type Move, moves } from './moves/move.ts';
import { movesIn, replay } from './moves.ts';
import { changesFrom, isEmpty, type Records } from './store.ts';

/** The records of moves that were made, if applying them again would change anything. */
function overwritten(records: Records, made: readonly Move[]): Records | undefined {
  if (made.length === 0) return;
  const entries = Object.assign({}, ...made.map((move) => moves.entry(move, move.id)));
  const withEntries = { ...records, ...entries };
  return isEmpty(changesFrom(withEntries, replay(withEntries))) ? undefined : entries;
}

/** What a page needs to make moves. Showing a saved game takes none of it, so it loads later. */
export const bookkeeper = { commit, damagedKeys, moves, movesIn, overwritten, replay };

export type Bookkeeper = typeof bookkeeper;
