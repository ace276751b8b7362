import { changesFrom } from './changes.ts';
import { movesIn, replay } from './moves.ts';
import { readRecords } from './read.ts';
import type { Registry } from './registry.ts';
import { damagedKeys } from './registry.ts';
import type { CheckLock, Records, Store } from './store.ts';
import { isEmpty } from './store.ts';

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
    const { repair } = await import('./repair.ts');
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

/** Applies the waiting moves, then makes a change in one write, all under the store's lock. */
export function transact(
  store: Store,
  registry: Registry,
  wanted: readonly string[],
  change: (records: Records) => Records,
): Promise<{ before: Records; after: Records }> {
  return store.exclusive(async (checkLock) => {
    const before = await applyMoves(store, registry, wanted, checkLock);
    const after = change(before);
    const changes = changesFrom(before, after);
    await checkLock();
    if (!isEmpty(changes)) await store.set(changes);
    return { before, after };
  });
}
