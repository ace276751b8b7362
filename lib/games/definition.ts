import { createRegistry, type GameRecords, type Registry } from '../storage/registry.ts';

/** What the shell knows of a game before any of its code has loaded. */
export type GameDefinition = {
  /** The name of its folders. It is stored, so it never changes. */
  id: string;
  name: string;
  /** The letter that its share codes start with, if it has any. */
  linkPrefix?: string;
  /** The newest version of those codes, if it is not 1. */
  linkVersion?: number;
  /** The attributes of its element beyond those of every game's. A flag has no value. */
  attributes?: { texts: readonly string[]; flags?: readonly string[] };
  /** Its daily is not one of the player's until they play it, when its move adds a `joiningEntry`. */
  joinsOncePlayed?: boolean;
  loadRecords(): Promise<GameRecords>;
};

/** A game with its records' code loaded. */
export type OpenedGame = { game: GameDefinition; records: GameRecords };

/** The kinds of all these games, for what works on a player's data as a whole. */
export async function loadRegistry(games: readonly GameDefinition[]): Promise<Registry> {
  return createRegistry(await Promise.all(games.map((game) => game.loadRecords())));
}
