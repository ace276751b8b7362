import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';

const Tags = v.fallback(v.array(v.string()), []);

/** The languages that have been used on this site, which an update must save before any page asks. */
export type UsedLanguages = {
  read(): Promise<string[]>;
  /** Takes whatever a page has sent. An older page sends no list. */
  add(message: unknown): Promise<void>;
};

/** The connection is closed after each use, so that it never stands in the way of an upgrade. */
async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('tilebreak-offline', undefined, {
    upgrade: (created) => void created.createObjectStore('languages'),
  });
  return work(database).finally(() => database.close());
}

export const openUsedLanguages = (scope: string): UsedLanguages => ({
  read: () =>
    withDatabase(async (database) => v.parse(Tags, await database.get('languages', scope))),
  add: (message) =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction('languages', 'readwrite');
      const tags = [await store.get(scope), message].flatMap((some) => v.parse(Tags, some));
      await Promise.all([store.put([...new Set(tags)], scope), done]);
    }),
});
