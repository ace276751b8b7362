import { createStore, get, update } from 'idb-keyval';
import * as v from 'valibot';

const Tags = v.fallback(v.array(v.string()), []);

/** The languages that have been used on this site, which an update must save before any page asks. */
export type UsedLanguages = {
  read(): Promise<string[]>;
  /** Takes whatever a page has sent. An older page sends no list. */
  add(message: unknown): Promise<void>;
};

export function openUsedLanguages(scope: string): UsedLanguages {
  const store = createStore('tilebreak-offline', 'languages');
  return {
    read: async () => v.parse(Tags, await get(scope, store)),
    add: (message) =>
      update(
        scope,
        (kept) => [...new Set([kept, message].flatMap((tags) => v.parse(Tags, tags)))],
        store,
      ),
  };
}
