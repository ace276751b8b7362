import { createStore, promisifyRequest } from 'idb-keyval';
import type { Records } from '../../storage/store.ts';

/** A record with the time of its write, which tells whether a copy in the journal is newer. */
type Dated = { value: unknown; at: number };

/** One store's records in IndexedDB. Each call is one transaction. */
export type Database = {
  keys(): Promise<string[]>;
  get(keys: string[]): Promise<Records>;
  set(records: Records, at: number): Promise<void>;

  remove(keys: string[]): Promise<void>;
};

// One connection serves every widget on a page. It is opened at the first use.
const withTable = createStore('tilebreak', 'records');

export const inTransaction = (change: (table: IDBObjectStore) => void): Promise<void> =>
  withTable('readwrite', (table) => {
    change(table);
    return promisifyRequest(table.transaction);
  });

export const requestRecord = (
  table: IDBObjectStore,
  name: string,
  key: string,
): IDBRequest<Dated | undefined> => table.get([name, key]);

export function openDatabase(name: string): Database {
  return {
    keys: () =>
      withTable('readonly', async (table) => {
        // An array sorts after any string.
        const keys = await promisifyRequest(
          table.getAllKeys(IDBKeyRange.bound([name], [name, []])),
        );
        return keys.map((key) => String([key].flat()[1]));
      }),
    get: (keys) =>
      withTable('readonly', async (table) => {
        const found = await Promise.all(
          keys.map((key) => promisifyRequest(requestRecord(table, name, key))),
        );
        return Object.fromEntries(
          found.flatMap((dated, index) => (dated ? [[keys[index], dated.value]] : [])),
        );
      }),
    set: (records, at) =>
      inTransaction((table) => {
        // Through JSON, as in the other stores, which drops undefined fields.
        for (const [key, value] of Object.entries(JSON.parse(JSON.stringify(records))))
          table.put({ value, at }, [name, key]);
        // Without waiting for this page's next task, which a frozen page never runs.
        table.transaction.commit();
      }),

    remove: (keys) =>
      inTransaction((table) => {
        for (const key of keys) table.delete([name, key]);
        table.transaction.commit();
      }),
  };
}
