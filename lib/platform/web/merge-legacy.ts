import { dayAt } from '../../calendar/day.ts';
import { type GameDefinition, loadRegistry } from '../../games/definition.ts';
import { transact } from '../../storage/commit.ts';
import { withLegacy } from '../../storage/legacy.ts';
import type { Records, Store } from '../../storage/store.ts';
import { decode } from './local-storage.ts';

/** Merges what older builds keep in `localStorage` into the store, and leaves it there for them. */
export async function mergeLegacy(
  store: Store,
  games: readonly GameDefinition[],
  texts: [key: string, text: string][],
  alongside: Records,
): Promise<void> {
  const registry = await loadRegistry(games);
  const legacy = Object.fromEntries(texts.map(([key, text]) => [key, decode(text)]));
  await transact(store, registry, await store.keys(), (ours) => ({
    ...withLegacy(registry, ours, legacy, dayAt(Date.now()), Math.random),
    ...alongside,
  }));
}
