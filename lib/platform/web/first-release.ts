import { dayAt } from '../../calendar/day.ts';
import { type GameDefinition, loadRegistry } from '../../games/definition.ts';
import { hash } from '../../hash.ts';
import { transact } from '../../storage/commit.ts';
import { withLegacy } from '../../storage/legacy.ts';
import type { Store } from '../../storage/store.ts';
import { textsUnder } from '../page-storage.ts';

/** Holds a hash of all that the first release had in `localStorage` when it was last merged in. */
const MERGED_KEY = 'legacy.1.hash';

/** Text that is not JSON comes back in a shape that no schema accepts, to be set aside whole. */
function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { unreadable: text };
  }
}

/** Merges what the first release kept in `localStorage` into the store, unless that has been done. */
export async function mergeFirstRelease(
  name: string,
  store: Store,
  games: readonly GameDefinition[],
): Promise<void> {
  const texts = textsUnder('localStorage', `${name}:`);
  const current = hash(texts.join());
  if (texts.length === 0 || (await store.get([MERGED_KEY]))[MERGED_KEY] === current) return;
  const registry = await loadRegistry(games);
  const legacy = Object.fromEntries(texts.map(([key, text]) => [key, decode(text)]));
  await transact(store, registry, await store.keys(), (ours) => ({
    ...withLegacy(registry, ours, legacy, dayAt(Date.now()), Math.random),
    [MERGED_KEY]: current,
  }));
}
