import { dailyGameKey, extraGames, unlimitedState } from '../games/wordle/records/games.ts';
import { places } from './kinds/device.ts';
import type { Records, Store } from './store.ts';

/** The start of the keys of records that are kept only in case they are wanted back. */
export const ASIDE = 'aside.';
export const MOVES_PREFIX = 'move.1';

/** A shelf is a record of saved games, such as a month of dailies. */
export const isShelf = (key: string): boolean => /^\w+-games\.1\./.test(key);

/**
 * Reads every record but those set aside and the shelves, which grow without end. Of
 * these it reads the wanted keys, and the month of the Wordle daily that was last on the board.
 */
export async function readRecords(store: Store, wanted: readonly string[]): Promise<Records> {
  const listed = (await store.keys()).filter((key) => !key.startsWith(ASIDE) && !isShelf(key));
  // A move may turn into the first of its games between the listing and the read.
  const keys = [
    ...new Set([
      ...listed,
      unlimitedState.key(),
      ...['practice', 'challenge'].map(extraGames.key),
      ...wanted,
    ]),
  ];
  const records = await store.get(keys);
  const place = places.read(records);
  const month = place?.mode === 'daily' && dailyGameKey(place.day);
  return month && !keys.includes(month) ? readRecords(store, [...wanted, month]) : records;
}
