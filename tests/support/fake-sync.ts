export const QUOTA = { bytes: 102_400, itemBytes: 8192, items: 512, perMinute: 120, perHour: 1800 };

const itemBytes = ([key, value]) =>
  Buffer.byteLength(key + JSON.stringify(value).replaceAll('<', '\\u003C'));

export const bytesOf = (items) => [...items].reduce((total, item) => total + itemBytes(item), 0);

function copyKey(key, from, to) {
  if (from.has(key)) to.set(key, from.get(key));
  else to.delete(key);
}

/**
 * A browser account. Each device has its own copy of sync storage, and keys travel between it and
 * the server one at a time, in any order, only when the test says so.
 */
export function createFakeSync(now, random) {
  const server = new Map();
  const links = new Set();

  function announce(key, sender) {
    for (const link of links) if (link !== sender) link.toDownload.add(key);
  }

  function connect() {
    const copy = new Map();
    const toUpload = new Set();
    const toDownload = new Set(server.keys());
    const writeTimes = [];
    const everWritten = new Map();

    function countWrite() {
      const within = (span) => writeTimes.filter((time) => time > now() - span).length;
      const limit =
        (within(60_000) >= QUOTA.perMinute && 'MINUTE') ||
        (within(3_600_000) >= QUOTA.perHour && 'HOUR');
      if (limit)
        throw new Error(`This request exceeds the MAX_WRITE_OPERATIONS_PER_${limit} quota.`);
      writeTimes.push(now());
    }

    function change(keys) {
      for (const key of keys) toUpload.add(key);
      link.onChanged();
    }

    const area = {
      getAll: async () => Object.fromEntries(copy),
      async set(entries) {
        countWrite();
        const next = new Map([...copy, ...Object.entries(entries)]);
        if (Object.entries(entries).some((item) => itemBytes(item) > QUOTA.itemBytes)) {
          throw new Error('QUOTA_BYTES_PER_ITEM quota exceeded');
        }
        if (bytesOf(next) > QUOTA.bytes) throw new Error('QUOTA_BYTES quota exceeded');
        if (next.size > QUOTA.items) throw new Error('MAX_ITEMS quota exceeded');
        for (const key of Object.keys(entries)) copyKey(key, next, copy);
        for (const entry of Object.entries(entries)) everWritten.set(...entry);
        change(Object.keys(entries));
      },
      async remove(keys) {
        countWrite();
        link.onRemoved(keys);
        change(keys.filter((key) => copy.delete(key)));
      },
    };

    /** Where both sides changed a key, one value wins and the other is gone. */
    function carry(key) {
      const isUpload = toUpload.has(key) && (!toDownload.has(key) || random() < 0.5);
      toUpload.delete(key);
      toDownload.delete(key);
      if (isUpload) {
        copyKey(key, copy, server);
        announce(key, link);
      } else if (copy.get(key) !== server.get(key)) {
        // What comes in is not held to the quota.
        copyKey(key, server, copy);
        link.onChanged();
      }
    }

    const link = {
      area,
      writeTimes,
      toDownload,
      isOnline: true,
      onChanged() {},
      onRemoved() {},
      isIdle: () => toUpload.size + toDownload.size === 0,
      /** Carries about that share of the waiting keys. */
      deliver(share = 1) {
        if (!link.isOnline) return;
        for (const key of new Set([...toUpload, ...toDownload])) if (random() < share) carry(key);
      },
      /** The server hands back one of this device's own earlier writes, which it had since removed. */
      hearOwnWrite() {
        const removed = [...everWritten].filter(([key]) => !copy.has(key)).slice(-6);
        if (removed.length > 0) plant(...removed[Math.floor(random() * removed.length)]);
      },
      /** When sync starts, Chrome can drop the keys that only this device has. */
      dropUnsent() {
        for (const key of toUpload) toDownload.add(key);
        toUpload.clear();
      },
      /** Deletes the extension's keys for the whole account. */
      uninstall() {
        links.delete(link);
        for (const key of server.keys()) announce(key);
        server.clear();
      },
    };
    links.add(link);
    return link;
  }

  /** A write by some other program, such as a later version. `undefined` removes the key. */
  function plant(key, value) {
    if (value === undefined) server.delete(key);
    else server.set(key, value);
    announce(key);
  }

  return { server, connect, plant };
}
