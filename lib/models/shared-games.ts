import { type SharedGame, sharedGames } from '../storage/kinds/friends.ts';
import type { RecordStore } from './record-store/index.ts';

export type { SharedGame };

const MOST_KEPT = 40;

/** The games on a puzzle that the player has shared or been sent. */
export const gamesOnPuzzle = (
  { records }: RecordStore,
  gameId: string,
  puzzles: readonly string[],
): SharedGame[] =>
  (sharedGames.read(records.value) ?? []).filter(
    (one) => one.game === gameId && one.puzzles.some((puzzle) => puzzles.includes(puzzle)),
  );

/** Keeps these, in place of any that are the same games. */
export function keepSharedGames(
  { records, save }: RecordStore,
  games: readonly SharedGame[],
): void {
  const idOf = ({ game, body, name, state }: SharedGame): string =>
    [game, body, name, state === 'own'].join();
  const ids = games.map(idOf);
  const others = (sharedGames.read(records.peek()) ?? []).filter((one) => !ids.includes(idOf(one)));
  save(sharedGames.entry([...games, ...others].slice(0, MOST_KEPT)));
}
