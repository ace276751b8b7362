import type { Records } from '../../storage/store.ts';
import type { Database } from './database.ts';
import { textsUnder } from './local-storage.ts';

/**
 * A closing tab abandons its IndexedDB writes, but not those to `localStorage`. So a player's input
 * is noted there first, and stays until the database has it.
 */
export type Journal = {
  write(records: Records, at: number): Promise<void>;
  /** Writes what closed pages left behind, and resolves to its keys. */
  recover(): Promise<string[]>;
};

export function createJournal(name: string, database: Database): Journal {
  const prefix = `tilebreak-journal.1:${JSON.stringify(name)}:`;

  function clear(texts: [key: string, text: string][]): void {
    for (const [key, text] of texts) {
      // A later write may have taken its place.
      if (localStorage.getItem(prefix + key) === text) localStorage.removeItem(prefix + key);
    }
  }

  return {
    async write(records, at) {
      const texts = Object.entries(records).map(([key, value]): [string, string] => [
        key,
        JSON.stringify({ value, at }),
      ]);
      try {
        for (const [key, text] of texts) localStorage.setItem(prefix + key, text);
      } catch {
        // The site may have filled its `localStorage`. The database has room of its own.
        clear(texts);
      }
      await database.set(records, at);
      clear(texts);
    },
    async recover() {
      const texts = textsUnder(prefix);
      if (texts.length === 0) return [];
      await (await import('./recovery.ts')).restoreJournal(name, texts);
      clear(texts);
      return texts.map(([key]) => key);
    },
  };
}
