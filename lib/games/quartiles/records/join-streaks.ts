import { joinedStreakEntries } from '../../../daily/join-streaks.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT, isDecided, rankOf } from '../rules/game.ts';
import { dealtBoards } from './games.ts';
import {
  boardsOfTally,
  holderOf,
  joinedBoardEntries,
  lossesIn,
  quartilesTallies,
  STREAK_NAME,
  winsRecountedBy,
} from './tallies.ts';

/** What follows from an import or an Undo. The board is counted first, since it may extend the streak. */
export function joinStreaks(before: Records, merged: Records): Records {
  const counted = joinedBoardEntries(before, merged);
  const after = { ...merged, ...counted };
  const game = dealtBoards.read(after, 'unlimited')?.game;
  const rank = game && !isDecided(game) ? rankOf(game) : 0;
  // The board in play is counted from its first word, but is not lost yet.
  const inPlayAt = rank > 0 && holderOf(after, rank);
  const streaks = joinedStreakEntries(quartilesTallies, before, after, {
    name: STREAK_NAME,
    read(tally, id) {
      const won = (tally.reached[EXPERT - 1] ?? 0) - winsRecountedBy(after, id);
      // The tally may be one that a reset has set aside.
      const standing = boardsOfTally({ ...after, ...quartilesTallies.entry(tally, id) }, id);
      const lost = lossesIn(standing) - Number(id === inPlayAt);
      return { ...tally, won, lost: Math.max(0, lost) };
    },
    write: (tally, run) => ({ ...tally, ...run }),
  });
  return { ...counted, ...streaks };
}
