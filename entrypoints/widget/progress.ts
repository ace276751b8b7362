import type { RawAttributes } from '../../lib/embed/options.ts';
import type { GameDefinition } from '../../lib/games/definition.ts';
import { hash } from '../../lib/hash.ts';
import type { KeyLog } from '../../lib/models/keys.ts';
import { openKeyLog } from '../../lib/platform/key-log.ts';
import { openWebStore } from '../../lib/platform/web/store.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import type { Store } from '../../lib/storage/store.ts';

/** Where a widget with these attributes keeps what is played, until the signal aborts. */
export type OpenProgress = (
  attributes: RawAttributes,
  until: AbortSignal,
) => {
  /** For the keys that are typed before the game has loaded and named its puzzle. */
  loadingLog?: KeyLog;
  openStore(puzzle: string): Promise<{ store: Store; keyLog?: KeyLog; isStorageRefused: boolean }>;
};

/** The keys of the widgets now on the page. */
const taken = new Set<string>();

function claim(key: string, until: AbortSignal): string {
  taken.add(key);
  until.addEventListener('abort', () => taken.delete(key));
  return key;
}

/** Players' progress is under these keys, so the way that they are made must never change. */
export function progressOf(element: Element, game: GameDefinition): OpenProgress {
  // These are kept when the options or the address change, or the element is removed and put back.
  let path: string | undefined;
  let position = 1;
  let firstTraits: string | undefined;
  let memory: [key: string, store: Store] | undefined;

  function claimKey(attributes: RawAttributes, puzzle: string, until: AbortSignal): string {
    path ??= location.pathname;
    const own = attributes['storage-key'];
    const suffix = puzzle && `-${attributes['list-id'] || hash(puzzle).toString(36)}`;
    const keyNow = (): string =>
      (own || `${element.localName}:${path}:${element.id}#${position}`) + suffix;
    // An id is unique in a document. A second element with it is about to replace the first.
    const isUnique = own || (element.id && element.getRootNode() === document);
    while (!isUnique && taken.has(keyNow())) position++;
    return claim(keyNow(), until);
  }

  /** Tells the widget from others by what is known before its game has loaded. */
  function claimLoadingName({ theme, ...attributes }: RawAttributes, until: AbortSignal): string {
    firstTraits ??= JSON.stringify([location.pathname, element.id, attributes]);
    const name = `${element.localName} loading ${hash(firstTraits).toString(36)}`;
    let twin = 1;
    while (taken.has(`${name}#${twin}`)) twin++;
    return claim(`${name}#${twin}`, until);
  }

  return (attributes, until) => {
    const isWanted = !('no-storage' in attributes);
    const loadingName = claimLoadingName(attributes, until);
    return {
      loadingLog: isWanted ? openKeyLog(loadingName) : undefined,
      async openStore(puzzle) {
        const key = claimKey(attributes, puzzle, until);
        const store = isWanted && (await openWebStore(key, [game]));
        if (store)
          return { store, keyLog: openKeyLog(key, '', loadingName), isStorageRefused: false };
        if (memory?.[0] !== key) memory = [key, createMemoryStore()];
        return { store: memory[1], isStorageRefused: isWanted };
      },
    };
  };
}
