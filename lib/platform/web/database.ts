import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { causeOf, type Records } from '../../storage/store.ts';
import type { Dated } from '../journal.ts';

interface Tables extends DBSchema {
  records: { key: [store: string, key: string]; value: Dated };
}

type Table<Mode extends IDBTransactionMode> = IDBPObjectStore<Tables, ['records'], 'records', Mode>;

/** One store's records in IndexedDB. Each call is one transaction. */
export type Database = {
  keys(): Promise<string[]>;
  get(keys: string[]): Promise<Records>;
  set(records: Records, at: number): Promise<void>;
  /** Writes each of these, unless a later value is stored. */
  restore(entries: Map<string, Dated>): Promise<void>;
  remove(keys: string[]): Promise<void>;
};

/** A connection that has died may never answer at all. */
const LONGEST_WAIT_MS = 10_000;

/** One connection serves every widget on a page. It is opened at the first use, and again once it is lost. */
let connection: Promise<IDBPDatabase<Tables>> | undefined;

function disconnect(lost: typeof connection): void {
  if (connection === lost) connection = undefined;
  lost?.then((database) => database.close()).catch(() => {});
}

function connect(): Promise<IDBPDatabase<Tables>> {
  // With no version, so that a page goes on after a later release has upgraded the database.
  const opening = openDB<Tables>('tilebreak', undefined, {
    upgrade: (database) => void database.createObjectStore('records'),
    blocking: () => disconnect(opening),
    terminated: () => disconnect(opening),
  });
  return opening;
}

/** @param work A read makes all of its requests before it first waits. */
async function tryOnce<Mode extends 'readonly' | 'readwrite', T>(
  mode: Mode,
  work: (table: Table<Mode>) => Promise<T>,
): Promise<T> {
  connection ??= connect();
  const used = connection;
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<never>((_, fail) => {
    timeout = setTimeout(() => fail(new DOMException('', 'TimeoutError')), LONGEST_WAIT_MS);
  });
  try {
    const { store, done } = (await Promise.race([used, overdue])).transaction('records', mode);
    const working = work(store);
    // WebKit keeps a page that was left, and an open read there would block every other page's writes.
    if (mode === 'readonly') store.transaction.commit();
    const [result] = await Promise.race([Promise.all([working, done]), overdue]);
    return result;
  } catch (error) {
    if (causeOf(error) !== 'full') disconnect(used);
    throw error;
  } finally {
    clearTimeout(timeout);
  }
}

/** Safari drops a connection with no event, so a failure is tried once more, on a new one. */
const inTransaction: typeof tryOnce = (mode, work) =>
  tryOnce(mode, work).catch((error) => {
    if (causeOf(error) === 'full' || error?.name === 'TimeoutError') throw error;
    return tryOnce(mode, work);
  });

/** Commits without waiting for this page's next task, which a frozen page never runs. */
const write = (change: (table: Table<'readwrite'>) => Promise<unknown>[]): Promise<void> =>
  inTransaction('readwrite', async (table) => {
    const requests = change(table);
    table.transaction.commit();
    await Promise.all(requests);
  });

export const openDatabase = (name: string): Database => ({
  keys: () =>
    inTransaction('readonly', async (table) => {
      // An array sorts after any string.
      const keys = await table.getAllKeys(IDBKeyRange.bound([name], [name, []]));
      return keys.map(([, key]) => key);
    }),
  get: (keys) =>
    inTransaction('readonly', async (table) => {
      const found = await Promise.all(keys.map((key) => table.get([name, key])));
      return Object.fromEntries(
        found.flatMap((dated, index) => (dated ? [[keys[index], dated.value]] : [])),
      );
    }),
  set: (records, at) =>
    write((table) =>
      // Through JSON, as in the other stores, which drops undefined fields.
      Object.entries(JSON.parse(JSON.stringify(records))).map(([key, value]) =>
        table.put({ value, at }, [name, key]),
      ),
    ),
  // Not tried again: the journal keeps these, and a second try could begin as the page is left.
  restore: (entries) =>
    tryOnce('readwrite', async (table) => {
      const writes = [...entries].map(async ([key, dated]) => {
        const stored = await table.get([name, key]);
        if ((stored?.at ?? 0) < dated.at) await table.put(dated, [name, key]);
      });
      // It reads before it writes, so it cannot commit early. Left open in WebKit's back/forward
      // cache, it would block every other page.
      const abort = (): void => table.transaction.abort();
      addEventListener('pagehide', abort);
      await Promise.all(writes).finally(() => removeEventListener('pagehide', abort));
    }),
  remove: (keys) => write((table) => keys.map((key) => table.delete([name, key]))),
});
