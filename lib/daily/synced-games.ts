import { monthOf } from '../calendar/day.ts';
import type { Merge } from '../storage/merge.ts';
import { byEntry } from '../storage/merge.ts';
import type { SavedGamesKind } from './saved-games.ts';

type GameRules<Game> = {
  merge: Merge<Game>;
  /** A check that is too slow for the schema, made only on games that come from elsewhere. */
  isPossible?(game: Game): boolean;
  /** The groups that are not a month of dailies, and what a reset does with each. */
  otherGroups?: Record<string, 'cleared' | 'kept'>;
};

export const isDayOf = (month: string, id: string): boolean =>
  /^[1-9]\d*$/.test(id) && monthOf(Number(id)) === month;

/** Saved games, with what sync, backups, a reset and a repair do with them. */
export const syncedGames = <Game>(
  kind: SavedGamesKind<Game>,
  { merge, otherGroups = {}, isPossible = () => true }: GameRules<Game>,
): SavedGamesKind<Game> => ({
  ...kind,
  salvage: 'entries',
  syncable: {
    merge: byEntry(merge),
    isPossible: (games, group) =>
      Object.entries(games).every(
        ([id, game]) =>
          (Object.hasOwn(otherGroups, group) || isDayOf(group, id)) && isPossible(game),
      ),
    empty: {},
  },
  afterReset: (games, day, group) =>
    otherGroups[group] === 'kept'
      ? games
      : Object.fromEntries(
          Object.entries(games).filter(([id]) => isDayOf(group, id) && Number(id) >= day),
        ),
});
