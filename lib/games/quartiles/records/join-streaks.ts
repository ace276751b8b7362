import { joinedStreakEntry } from '../../../daily/join-streaks.ts';
import { install } from '../../../storage/kinds/install-and-sync.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT, isDecided, rankOf } from '../rules/game.ts';
import { dealtBoards } from './games.ts';
import { quartilesTallies } from './tallies.ts';

export function joinStreaks(before: Records, after: Records): Records {
  const game = dealtBoards.read(before, 'unlimited')?.game;
  // The board in play is counted from its first word, but is not lost yet.
  const inPlayAt = game && rankOf(game) > 0 && !isDecided(game) && install.read(before)?.id;
  return joinedStreakEntry(quartilesTallies, before, after, {
    read(tally, id) {
      const [played = 0, won = 0] = [tally.reached[0], tally.reached[EXPERT - 1]];
      const lost = Math.max(0, played - won - (id === inPlayAt ? 1 : 0));
      return { ...tally, won, lost };
    },
    write: (tally, run) => ({ ...tally, ...run }),
  });
}
