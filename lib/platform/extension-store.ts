import { browser } from 'wxt/browser';
import type { Records, Store } from '../storage/store.ts';
import { relayInput } from './input-relay.ts';
import { openJournal } from './journal.ts';
import { createLock } from './lock.ts';

export function createExtensionStore(): Store {
  const area = browser.storage.local;
  // A write that has been started outlasts its page, so only those that were refused are noted.
  const journal = openJournal('tilebreak');

  /** What was refused before goes along, so that moves cannot land out of order. */
  async function writeInput(records: Records): Promise<void> {
    const at = journal.nextTime();
    const all = { ...journal.withRecords({}, journal.withKeys([])), ...records };
    try {
      await (import.meta.env.FIREFOX ? relayInput(all) : area.set(all));
    } catch (error) {
      journal.note(records, at);
      throw error;
    }
    journal.drop(Object.keys(all), at);
  }

  return {
    async keys() {
      // What cannot be written now stays in the journal for the next try.
      if (journal.entries().size > 0) await writeInput({}).catch(() => {});
      // Firefox has getKeys from version 143.
      return journal.withKeys((await area.getKeys?.()) ?? Object.keys(await area.get(null)));
    },
    get: async (keys) => journal.withRecords(await area.get(keys), keys),
    async set(records, options) {
      if (options?.isInput) return writeInput(records);
      const at = journal.nextTime();
      await area.set(records);
      journal.drop(Object.keys(records), at);
    },
    async remove(keys) {
      await area.remove(keys);
      journal.drop(keys);
    },
    watch(listener) {
      const onChanged = (changes: object): void => listener(Object.keys(changes));
      area.onChanged.addListener(onChanged);
      return () => area.onChanged.removeListener(onChanged);
    },
    exclusive: createLock('tilebreak'),
  };
}
