import { damagedKeys } from './kinds.ts';
import { replay } from './moves/apply.ts';
import { moves } from './moves/move.ts';
import { readRecords } from './read.ts';
import { changesFrom, type Records, type Store } from './store.ts';

async function readRepaired(store: Store, wanted: readonly string[]): Promise<Records> {
  const records = await readRecords(store, wanted);
  if (damagedKeys(records).length === 0) return records;
  const { repair } = await import('./repair.ts');
  await repair(store, records);
  return readRecords(store, wanted);
}

/**
 * Applies every waiting move, whichever page made it, to freshly read games. A game and its result
 * go in one write. Stopping at any point is safe: the moves are removed last.
 */
export function commit(store: Store, wanted: readonly string[]): Promise<void> {
  return store.exclusive(async () => {
    const records = await readRepaired(store, wanted);
    const applied = Object.keys(records).filter(moves.owns);
    if (applied.length === 0) return;
    await store.set(changesFrom(records, replay(records)));
    await store.remove(applied);
  });
}
