// Brings what is in `localStorage` into the database. Most starts need none of this.

import * as v from 'valibot';
import { dayAt } from '../../calendar/day.ts';
import { type GameDefinition, loadRegistry } from '../../games/definition.ts';
import { transact } from '../../storage/commit.ts';
import { Time } from '../../storage/fields.ts';
import { withLegacy } from '../../storage/legacy.ts';
import type { Records, Store } from '../../storage/store.ts';
import { inTransaction, requestRecord } from './database.ts';

type Texts = [key: string, text: string][];

const JournalEntry = v.strictObject({ value: v.unknown(), at: Time });

/** Text that is not JSON comes back in a shape that no schema accepts, to be set aside whole. */
function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { unreadable: text };
  }
}

/** Writes each of a journal's records, unless a later one is stored. */
export const restoreJournal = (name: string, texts: Texts): Promise<void> =>
  inTransaction((table) => {
    for (const [key, text] of texts) {
      const entry = v.safeParse(JournalEntry, decode(text));
      if (!entry.success) continue;
      const stored = requestRecord(table, name, key);
      stored.onsuccess = () => {
        if ((stored.result?.at ?? 0) < entry.output.at) table.put(entry.output, [name, key]);
      };
    }
  });

/** Merges what older builds keep in `localStorage` into the store, and leaves it there for them. */
export async function mergeLegacy(
  store: Store,
  games: readonly GameDefinition[],
  texts: Texts,
  alongside: Records,
): Promise<void> {
  const registry = await loadRegistry(games);
  const legacy = Object.fromEntries(texts.map(([key, text]) => [key, decode(text)]));
  await transact(store, registry, await store.keys(), (ours) => ({
    ...withLegacy(registry, ours, legacy, dayAt(Date.now()), Math.random),
    ...alongside,
  }));
}
