import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { createQueue } from '../../storage/queue.ts';
import { readRecords } from '../../storage/read.ts';
import { isReadAlone, type Registry } from '../../storage/registry.ts';
import { type Records, type Store, without } from '../../storage/store.ts';

/** A page's copy of the store: what was last read, overlaid with the page's own unconfirmed writes. */
export type StoreCache = {
  records: ReadonlySignal<Records>;
  /** Shows the records at once and starts writing them. They stay shown if the write fails. */
  write(records: Records): Promise<void>;
  /** The records shown whose write has not succeeded. */
  unwritten(): Records;
  /** Whether the write of any of those has failed. */
  hasRefused(): boolean;
  /** Resolves once each write that has been started has succeeded or failed. */
  settled(): Promise<unknown>;
  /** Reads again after a change to the given keys, or to any. */
  refresh(changed?: string[]): Promise<void>;
};

/** @param wanted The on-demand keys to read along with the rest. */
export function createStoreCache(
  store: Store,
  registry: ReadonlySignal<Registry>,
  wanted: () => string[],
): StoreCache {
  const stored = signal<Records>({});
  const own = signal<Records>({});
  const written = new Map<string, unknown>();
  const refused = new Set<string>();
  const writes = new Set<Promise<void>>();
  // Only reads, taken in order, change `stored`: a change event may carry an outdated value.
  const inOrder = createQueue();
  let stale: Set<string> | 'all' | undefined;
  let nextRead = Promise.resolve();

  /** Keeps the old object where nothing changed, so that nothing is parsed or drawn again. */
  function reusing(fresh: Records): Records {
    const entries = Object.entries(fresh).map(([key, value]) => {
      const old = stored.peek()[key];
      return [key, JSON.stringify(old) === JSON.stringify(value) ? old : value];
    });
    return Object.fromEntries(entries);
  }

  async function read(): Promise<void> {
    const keys = stale instanceof Set ? [...stale] : undefined;
    stale = undefined;
    const confirmed = [...written].filter(([key]) => keys?.includes(key) ?? true);
    const fresh = reusing(
      await (keys ? store.get(keys) : readRecords(store, registry.peek(), wanted())),
    );
    const settled = confirmed.filter(([key, value]) => own.peek()[key] === value);
    for (const [key, value] of confirmed) if (written.get(key) === value) written.delete(key);
    batch(() => {
      stored.value = keys ? { ...without(stored.peek(), keys), ...fresh } : fresh;
      own.value = without(
        own.peek(),
        settled.map(([key]) => key),
      );
    });
  }

  function refresh(changed?: string[]): Promise<void> {
    if (!stale) nextRead = inOrder(read);
    const isPartial = changed?.every((key) => isReadAlone(registry.peek(), key));
    stale =
      changed && isPartial && stale !== 'all' ? new Set([...(stale ?? []), ...changed]) : 'all';
    return nextRead;
  }

  return {
    records: computed(() => ({ ...stored.value, ...own.value })),
    async write(records) {
      const writing = store.set(records, { isInput: true });
      for (const key of Object.keys(records)) written.delete(key);
      own.value = { ...own.peek(), ...records };
      writes.add(writing);
      try {
        await writing;
      } catch (error) {
        for (const key of Object.keys(records)) if (!written.has(key)) refused.add(key);
        throw error;
      } finally {
        writes.delete(writing);
      }
      for (const [key, value] of Object.entries(records)) {
        written.set(key, value);
        refused.delete(key);
      }
    },
    hasRefused: () => [...refused].some((key) => key in own.peek()),
    settled: () => Promise.allSettled(writes),
    unwritten: () =>
      Object.fromEntries(
        Object.entries(own.peek()).filter(([key, value]) => written.get(key) !== value),
      ),
    refresh,
  };
}
