import { createQueue } from './queue.ts';
import { type Records, type Store, without } from './store.ts';

/** A store that lasts as long as the page. */
export function createMemoryStore(initial: Records = {}): Store {
  let records = initial;
  const inOrder = createQueue();
  const listeners = new Set<(keys: string[]) => void>();
  const change = (next: Records, keys: string[]): void => {
    records = next;
    for (const listener of listeners) listener(keys);
  };
  return {
    keys: async () => Object.keys(records),
    get: async (keys) =>
      Object.fromEntries(keys.filter((key) => key in records).map((key) => [key, records[key]])),
    set: async (added) =>
      change({ ...records, ...JSON.parse(JSON.stringify(added)) }, Object.keys(added)),
    remove: async (keys) => change(without(records, keys), keys),
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    exclusive: (work) => inOrder(() => work(async () => {})),
  };
}
