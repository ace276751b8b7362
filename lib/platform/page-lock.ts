import { deleteDB, openDB } from 'idb';

/**
 * A lock for plain http pages, which have no `navigator.locks`. The holder keeps an empty database
 * open. The next page asks to delete it, which waits until that connection or its page has closed.
 */
async function holdDatabase(name: string, work: () => Promise<void>): Promise<void> {
  // Requests are served in order, so whoever asks later waits behind this connection.
  const [, connection] = await Promise.all([deleteDB(name).then(work), openDB(name)]);
  connection.close();
  await deleteDB(name);
}

/**
 * Does the work once no other page holds the name. The browser frees the name if this page closes
 * or crashes meanwhile, with no help from the page.
 */
export const holdPageLock = (name: string, work: () => Promise<void>): Promise<void> =>
  navigator.locks ? navigator.locks.request(name, work) : holdDatabase(name, work);
