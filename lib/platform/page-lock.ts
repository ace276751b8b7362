import { deleteDB, openDB } from 'idb';

/**
 * A lock for plain http pages, which have no `navigator.locks`. The holder keeps an empty database
 * open. The next page asks to delete it, which waits until that connection or its page has closed.
 */
async function holdDatabase(name: string, work: () => Promise<void>): Promise<void> {
  // Requests are served in order, so whoever asks later waits behind this connection.
  const [deleted, opened] = [deleteDB(name), openDB(name)];
  try {
    await Promise.all([deleted, opened]);
    await work();
  } finally {
    (await opened).close();
    await deleteDB(name);
  }
}

/**
 * Does the work once no other page holds the name. The browser frees the name if this page closes
 * or crashes meanwhile.
 */
export const holdPageLock = (name: string, work: () => Promise<void>): Promise<void> =>
  navigator.locks ? navigator.locks.request(name, work) : holdDatabase(name, work);

/** Deletes the databases that closed pages had as locks. One that is held goes once it is free. */
export async function clearPageLocks(prefix: string): Promise<void> {
  if (navigator.locks) return;
  const names = (await indexedDB.databases()).map(({ name }) => name ?? '');
  await Promise.all(names.filter((name) => name.startsWith(prefix)).map((name) => deleteDB(name)));
}
