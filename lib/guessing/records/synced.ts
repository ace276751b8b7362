import { syncedGames } from '../../daily/synced-games.ts';
import type { Kind } from '../../storage/kind.ts';
import type { Merge } from '../../storage/merge.ts';
import { highest } from '../../storage/merge.ts';
import { outcomeOf } from '../game.ts';
import type { DailyGame, UnlimitedState } from './games.ts';
import type { GuessingKinds } from './kinds.ts';
import { syncedResultsOf } from './result-entry.ts';
import { talliesOf } from './tallies.ts';

const OUTCOME_RANKS = { won: 200, lost: 100, open: 0 };

const furthest = highest<DailyGame>(
  (game) => OUTCOME_RANKS[outcomeOf(game) ?? 'open'] + game.guesses.length,
);

/** Guesses from two devices never interleave: that would be a game that nobody played. */
export const mergeDailyGames: Merge<DailyGame> = (a, b) => {
  const begunOn = Math.min(a.begunOn, b.begunOn);
  return furthest({ ...a, begunOn }, { ...b, begunOn });
};

/** Drops the game that waits for Undo, if there is one, so that it never counts as a loss here. */
const withoutLeftGame = (state: UnlimitedState): UnlimitedState =>
  state.left ? { round: state.round, decks: state.decks } : state;

/** What backups and sync carry of Unlimited. */
export function unlimitedKindsOf(kinds: GuessingKinds): Kind<unknown>[] {
  const backedUp: Kind<UnlimitedState> = {
    ...kinds.unlimited,
    // An abandoned game counts as a loss only on the device that made the backup.
    backup: {
      holds: (id) => id === '',
      restore: (ours, theirs) => ours ?? withoutLeftGame(theirs),
    },
    afterReset: withoutLeftGame,
  };
  return [backedUp, talliesOf(kinds)];
}

/** The kinds that leave the device, with their merges. */
export const syncedKindsOf = (kinds: GuessingKinds): Kind<unknown>[] => [
  syncedGames(kinds.games, { merge: mergeDailyGames }),
  syncedResultsOf(kinds),
  ...unlimitedKindsOf(kinds),
];
