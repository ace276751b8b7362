import type { Store } from '../storage/store.ts';
import { createLock } from './lock.ts';

/** Text that is not JSON comes back in a shape that no schema accepts, to be set aside whole. */
function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { unreadable: text };
  }
}

/** A store on `localStorage`, under keys that start with `name` and a colon. */
export function createWebStore(storage: Storage, name: string): Store {
  const prefix = `${name}:`;
  const ours = (keys: (string | null)[]): string[] =>
    keys.flatMap((key) => (key?.startsWith(prefix) ? key.slice(prefix.length) : []));
  const texts = (keys: string[]): [string, string | null][] =>
    keys.map((key) => [key, storage.getItem(prefix + key)]);

  function put(key: string, text: string | null): void {
    if (text === null) storage.removeItem(prefix + key);
    else storage.setItem(prefix + key, text);
  }

  return {
    keys: async () => ours(Array.from({ length: storage.length }, (_, at) => storage.key(at))),
    get: async (keys) =>
      Object.fromEntries(
        texts(keys).flatMap(([key, text]) => (text === null ? [] : [[key, decode(text)]])),
      ),
    async set(records) {
      const before = texts(Object.keys(records));
      try {
        for (const [key, value] of Object.entries(records)) put(key, JSON.stringify(value));
      } catch (error) {
        // Backward, so that each step needs no more room than it had before.
        for (const [key, text] of before.reverse()) put(key, text);
        throw error;
      }
    },
    async remove(keys) {
      for (const key of keys) put(key, null);
    },
    watch(listener) {
      // A null key means that the storage was cleared.
      const onStorage = ({ key }: StorageEvent): void => {
        for (const changed of ours([key ?? prefix])) listener([changed]);
      };
      addEventListener('storage', onStorage);
      return () => removeEventListener('storage', onStorage);
    },
    exclusive: createLock(name),
    // Chromium keeps a copy of localStorage in each process, and updates it a little late.
    isCoherent: false,
  };
}

/** The store, or nothing where the browser refuses `localStorage`. */
export function openWebStore(name: string): Store | undefined {
  try {
    localStorage.getItem(name);
    return createWebStore(localStorage, name);
  } catch {
    return undefined;
  }
}
