import type { GameDefinition } from '../../games/definition.ts';
import { hash } from '../../random/hash.ts';
import type { Store } from '../../storage/store.ts';

import { openDatabase } from './database.ts';
import { createJournal } from './journal.ts';
import { textsUnder } from './local-storage.ts';

/** Holds a hash of all that older builds had in `localStorage` when it was last merged in. */
const MERGED_KEY = 'legacy.1.hash';
/** A database that has not opened by now is taken as refused. */
const LONGEST_OPENING_MS = 10_000;

function createWebStore(name: string, games: readonly GameDefinition[]): Store {
  const sharedName = `tilebreak-records:${name}`;
  const database = openDatabase(name);
  const journal = createJournal(name, database);

  let firstMerge: Promise<void> | undefined;
  let lock: Store['exclusive'] | undefined;
  let lastWriteAt = 0;

  function announce(keys: string[]): void {
    if (keys.length === 0) return;
    const channel = new BroadcastChannel(sharedName);
    channel.postMessage(keys);
    channel.close();
  }

  // What cannot be written now stays in the journal for the next try.
  const recover = (): Promise<void> => journal.recover().then(announce, () => {});

  const store: Store = {
    get: database.get,
    async keys() {
      await recover();
      return database.keys();
    },
    async set(records, options) {
      lastWriteAt = Math.max(Date.now(), lastWriteAt + 1);
      await (options?.isInput ? journal.write : database.set)(records, lastWriteAt);
      announce(Object.keys(records));
    },
    remove: (keys) => database.remove(keys).then(() => announce(keys)),
    watch(listener) {
      const listening = new AbortController();
      const channel = new BroadcastChannel(sharedName);
      channel.onmessage = ({ data }: MessageEvent<string[]>) => listener(data);
      function onStorage({ key }: StorageEvent): void {
        // After a failure, the next event or the next start merges it.
        if (key?.startsWith(`${name}:`)) mergeLegacyIfChanged().catch(() => {});
      }
      addEventListener('storage', onStorage, listening);
      // The focus may come from a tab that has just closed.
      addEventListener('focus', recover, listening);
      return () => {
        channel.close();
        listening.abort();
        // An older build may write while nothing listens.
        firstMerge = undefined;
      };
    },
    async exclusive(work) {
      // Nothing needs the lock before the first move.
      const { createLock } = await import('../lock.ts');
      lock ??= createLock(sharedName);
      return lock(work);
    },
  };

  async function mergeLegacyIfChanged(): Promise<void> {
    const texts = textsUnder(`${name}:`);
    const current = hash(texts.join());
    if (texts.length === 0 || (await database.get([MERGED_KEY]))[MERGED_KEY] === current) return;
    const { mergeLegacy } = await import('./recovery.ts');
    await mergeLegacy(store, games, texts, { [MERGED_KEY]: current });
  }

  return {
    ...store,
    async keys() {
      firstMerge ??= mergeLegacyIfChanged().catch((error) => {
        firstMerge = undefined;
        throw error;
      });
      await firstMerge;
      return store.keys();
    },
  };
}

/** The store of this name in IndexedDB, or nothing where the browser refuses storage. */
export async function openWebStore(
  name: string,
  games: readonly GameDefinition[],
): Promise<Store | undefined> {
  try {
    localStorage.getItem(name);
    await new Promise((opened, fail) => {
      const timeout = setTimeout(fail, LONGEST_OPENING_MS);
      openDatabase(name)
        .get([])
        .then(opened, fail)
        .finally(() => clearTimeout(timeout));
    });
    return createWebStore(name, games);
  } catch {
    return undefined;
  }
}
