import { damagedKeys } from './kinds.ts';
import { moves } from './moves/move.ts';
import { movesIn, replay, shelfFor } from './moves.ts';
import { readRecords } from './read.ts';
import { repair } from './repair.ts';
import { changesFrom, type Records, type Store } from './store.ts';

/** Also reads the shelves that waiting moves are for. */
async function readForMoves(store: Store, wanted: readonly string[]): Promise<Records> {
  const records = await readRecords(store, wanted);
  const missed = movesIn(records)
    .flatMap((move) => shelfFor(move) ?? [])
    .filter((key) => !wanted.includes(key));
  return missed.length > 0 ? readForMoves(store, [...wanted, ...missed]) : records;
}

/**
 * Repairs what is damaged and applies every waiting move, whichever page made it. A game and its
 * result go in one write. Stopping at any point is safe, since the moves are removed last.
 */
async function settle(store: Store, wanted: readonly string[]): Promise<Records> {
  let records = await readForMoves(store, wanted);
  if (damagedKeys(records).length > 0) {
    await repair(store, records);
    records = await readForMoves(store, wanted);
  }
  const applied = Object.keys(records).filter(moves.owns);
  if (applied.length === 0) return records;
  const settled = replay(records);
  await store.set(changesFrom(records, settled));
  await store.remove(applied);
  return settled;
}

/** Settles the store under its lock, and resolves to its records. */
export function commit(store: Store, wanted: readonly string[]): Promise<Records> {
  return store.exclusive(() => settle(store, wanted));
}

/** Settles the store, then makes a change to it in one write. */
export function transact(
  store: Store,
  wanted: readonly string[],
  change: (records: Records) => Records,
): Promise<{ before: Records; after: Records }> {
  return store.exclusive(async () => {
    const before = await settle(store, wanted);
    const after = change(before);
    const changes = changesFrom(before, after);
    if (Object.keys(changes).length > 0) await store.set(changes);
    return { before, after };
  });
}
