import { commit } from './commit.ts';
import { damagedKeys } from './kinds.ts';
import { movesIn, replay } from './moves/apply.ts';
import { moves } from './moves/move.ts';

/** What a page needs to make moves. Showing a saved game takes none of it, so it loads later. */
export const bookkeeper = { commit, damagedKeys, moves, movesIn, replay };

export type Bookkeeper = typeof bookkeeper;
