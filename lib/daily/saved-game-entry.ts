import type { Day } from '../calendar/day.ts';
import type { Records } from '../storage/store.ts';
import type { SavedGamesKind } from './saved-games.ts';

/** The record of a group of saved games, with this game in it. */
export const savedGameEntry = <Game>(
  kind: SavedGamesKind<Game>,
  records: Records,
  group: string,
  id: string | Day,
  game: Game,
): Records => kind.entry({ ...kind.read(records, group), [id]: game }, group);
