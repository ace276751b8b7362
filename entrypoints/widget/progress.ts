import { openWebStore } from '../../lib/platform/web-store.ts';
import { hash } from '../../lib/random/hash.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import type { Store } from '../../lib/storage/store.ts';
import type { Given } from '../../lib/widget/options.ts';
import type { Plan } from './plan.ts';

/** Opens the store for a widget's progress, to be held until the signal aborts. */
export type OpenProgress = (
  given: Given,
  plan: Plan,
  until: AbortSignal,
) => { store: Store; isForgetful: boolean };

/** The default keys of the widgets now on the page. */
const taken = new Set<string>();

/** Players' progress is under these keys, so the way that they are made must never change. */
export function progressOf(element: Element): OpenProgress {
  // Both outlast a change of attributes, and a spell outside the page.
  const memory = new Map<string, Store>();
  let position = 1;

  function defaultKey(puzzle: string, until: AbortSignal): string {
    const keyAt = (place: number): string =>
      [element.localName, location.pathname, `${element.id}#${place}`, puzzle].join(':');
    while (taken.has(keyAt(position))) position++;
    const key = keyAt(position);
    taken.add(key);
    until.addEventListener('abort', () => taken.delete(key));
    return key;
  }

  return (given, { puzzle, terms }, until) => {
    const fingerprint = hash(puzzle).toString(36);
    const own = given['storage-key'];
    // Under a site's own key, stats outlast edits to its list. A single puzzle is a game apart.
    const key = own
      ? own + (terms.isSinglePuzzle ? `-${fingerprint}` : '')
      : defaultKey(fingerprint, until);
    const isWanted = !('no-storage' in given);
    const store = isWanted && openWebStore(key);
    if (store) return { store, isForgetful: false };
    const inMemory = memory.get(key + fingerprint) ?? createMemoryStore();
    memory.clear();
    memory.set(key + fingerprint, inMemory);
    return { store: inMemory, isForgetful: isWanted };
  };
}
