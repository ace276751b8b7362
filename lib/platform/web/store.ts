import type { GameDefinition } from '../../games/definition.ts';
import type { Store } from '../../storage/store.ts';
import { openJournal } from '../journal.ts';
import { createLock } from '../lock.ts';
import { openDatabase } from './database.ts';
import { mergeFirstRelease } from './first-release.ts';

function createWebStore(name: string): Store {
  const sharedName = `tilebreak-records:${name}`;
  const database = openDatabase(name);
  // A closing tab abandons its IndexedDB writes, so a player's input is noted here first.
  const journal = openJournal(name);

  function announce(keys: string[]): void {
    const channel = new BroadcastChannel(sharedName);
    channel.postMessage(keys);
    channel.close();
  }

  /** Writes what closed pages left behind. What cannot be written now stays for the next try. */
  async function recover(): Promise<void> {
    const entries = journal.entries();
    if (entries.size === 0) return;
    try {
      await database.restore(entries);
    } catch {
      return;
    }
    for (const [key, { at }] of entries) journal.drop([key], at);
    announce([...entries.keys()]);
  }

  return {
    async keys() {
      await recover();
      return journal.withKeys(await database.keys());
    },
    get: async (keys) => journal.withRecords(await database.get(keys), keys),
    async set(records, options) {
      const [keys, at] = [Object.keys(records), journal.nextTime()];
      if (options?.isInput) journal.note(records, at);
      await database.set(records, at);
      journal.drop(keys, at);
      announce(keys);
    },
    async remove(keys) {
      await database.remove(keys);
      journal.drop(keys);
      announce(keys);
    },
    watch(listener) {
      const channel = new BroadcastChannel(sharedName);
      channel.onmessage = ({ data }: MessageEvent<string[]>) => listener(data);
      // The focus may come from a tab that has just closed.
      const onFocus = (): void => void recover();
      addEventListener('focus', onFocus);
      return () => {
        channel.close();
        removeEventListener('focus', onFocus);
      };
    },
    exclusive: createLock(sharedName),
  };
}

/** The store of this name in IndexedDB, or nothing where the browser refuses storage. */
export async function openWebStore(
  name: string,
  games: readonly GameDefinition[],
): Promise<Store | undefined> {
  try {
    localStorage.getItem(name);
    await openDatabase(name).get([]);
  } catch {
    return undefined;
  }
  const store = createWebStore(name);
  let merging: Promise<void> | undefined;
  return {
    ...store,
    // Every read starts here, so none succeeds without the first release's records.
    async keys() {
      merging ??= mergeFirstRelease(name, store, games).catch((error) => {
        merging = undefined;
        throw error;
      });
      await merging;
      return store.keys();
    },
  };
}
