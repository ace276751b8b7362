import { browser } from 'wxt/browser';
import type { Store } from '../storage/store.ts';
import { relayInput } from './input-relay.ts';
import { createLock } from './lock.ts';

export function createExtensionStore(): Store {
  const area = browser.storage.local;
  return {
    // Firefox has getKeys from version 143.
    keys: async () => (await area.getKeys?.()) ?? Object.keys(await area.get(null)),
    get: (keys) => area.get(keys),
    set: async (records, options) =>
      import.meta.env.FIREFOX && options?.isInput ? relayInput(records) : area.set(records),
    remove: (keys) => area.remove(keys),
    watch(listener) {
      const onChanged = (changes: object): void => listener(Object.keys(changes));
      area.onChanged.addListener(onChanged);
      return () => area.onChanged.removeListener(onChanged);
    },
    exclusive: createLock('tilebreak'),
  };
}
