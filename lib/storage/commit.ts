import { movesIn, replay } from './moves.ts';
import { derivedFrom, mergeRecords } from './player-records.ts';
import { onDemandKeys, readRecords } from './read.ts';
import { damagedKeys, isReadOnDemand, type Registry } from './registry.ts';
import { repair } from './repair.ts';
import { type CheckLock, changesFrom, isEmpty, type Records, type Store } from './store.ts';

/**
 * Repairs what is damaged and applies every waiting move, whichever page made it. A game and its
 * result go in one write. Stopping at any point is safe, since the moves are removed last.
 */
async function applyMoves(
  store: Store,
  registry: Registry,
  wanted: readonly string[],
  checkLock: CheckLock,
): Promise<Records> {
  let records = await readRecords(store, registry, wanted);
  if (damagedKeys(registry, records).length > 0) {
    await checkLock();
    await repair(store, registry, records);
    records = await readRecords(store, registry, wanted);
  }
  const waiting = movesIn(registry.games, records);
  if (waiting.length === 0) return records;
  const applied = replay(registry.games, records);
  await checkLock();
  await store.set(changesFrom(records, applied));
  await store.remove(waiting.map(({ key }) => key));
  return applied;
}

/** Applies the waiting moves under the store's lock, and resolves to its records. */
export function commit(
  store: Store,
  registry: Registry,
  wanted: readonly string[],
): Promise<Records> {
  return store.exclusive((checkLock) => applyMoves(store, registry, wanted, checkLock));
}

/**
 * Applies the waiting moves, then makes a change in one write, all under the store's lock. If the
 * change writes to an on-demand record that was not read, it is made again with that record.
 */
export function transact(
  store: Store,
  registry: Registry,
  wanted: readonly string[],
  change: (records: Records) => Records,
): Promise<{ before: Records; after: Records }> {
  return store.exclusive(async (checkLock) => {
    let before = await applyMoves(store, registry, wanted, checkLock);
    let after = change(before);
    const added = Object.keys(after).filter((key) => !(key in before));
    const overlooked = await store.get(added.filter((key) => isReadOnDemand(registry, key)));
    if (!isEmpty(overlooked)) {
      before = { ...before, ...overlooked };
      after = change(before);
    }
    const changes = changesFrom(before, after);
    await checkLock();
    if (!isEmpty(changes)) await store.set(changes);
    return { before, after };
  });
}

/** Stores all that follows from the records, such as the recent reviews that sync is to carry. */
export async function deriveAll(store: Store, registry: Registry): Promise<void> {
  await transact(store, registry, await onDemandKeys(store, registry), (records) =>
    mergeRecords(registry, records, derivedFrom(registry, records)),
  );
}
