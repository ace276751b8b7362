import { joinedStreakEntries } from '../../../daily/join-streaks.ts';
import { install } from '../../../storage/kinds/install-and-sync.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT, isDecided, rankOf } from '../rules/game.ts';
import { dealtBoards } from './games.ts';
import {
  boardsOfTally,
  holderOf,
  lossesIn,
  quartilesTallies,
  STREAK_NAME,
  winsRecountedBy,
} from './tallies.ts';

export function joinStreaks(before: Records, after: Records): Records {
  const game = dealtBoards.read(after, 'unlimited')?.game;
  const rank = game && !isDecided(game) ? rankOf(game) : 0;
  // The board in play is counted from its first word, but is not lost yet.
  const inPlayAt = rank > 0 && holderOf(after, install.read(after)?.id ?? '', rank)?.install;
  return joinedStreakEntries(quartilesTallies, before, after, {
    name: STREAK_NAME,
    read(tally, id) {
      const won = (tally.reached[EXPERT - 1] ?? 0) - winsRecountedBy(after, id);
      const lost = lossesIn(boardsOfTally(after, id, tally)) - Number(id === inPlayAt);
      return { ...tally, won, lost: Math.max(0, lost) };
    },
    write: (tally, run) => ({ ...tally, ...run }),
  });
}
