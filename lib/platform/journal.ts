import * as v from 'valibot';
import { Time } from '../storage/fields.ts';
import type { Records } from '../storage/store.ts';
import { type Area, valuesUnder, writeText } from './page-storage.ts';

const DatedSchema = v.strictObject({ value: v.unknown(), at: Time });

/** A record's value with the time of its write. */
export type Dated = v.InferOutput<typeof DatedSchema>;

/** A player's input that the store does not have yet. Every read shows it, so it outlasts a reload. */
export type Journal = {
  /** The time to give the next write. */
  nextTime(): number;
  note(records: Records, at: number): void;
  /** Forgets these keys, unless they were noted after that time. */
  drop(keys: string[], upTo?: number): void;
  entries(): Map<string, Dated>;
  /** The store's keys with the journal's. */
  withKeys(keys: string[]): string[];
  /** The store's records, overlaid with the journal's for these keys. */
  withRecords(stored: Records, keys: string[]): Records;
};

/** Firefox counts `localStorage` toward the same quota as the database. `sessionStorage` has its own. */
const AREAS: Area[] = ['localStorage', 'sessionStorage'];

export function openJournal(store: string): Journal {
  const prefix = `tilebreak-journal.1:${JSON.stringify(store)}:`;
  const entriesIn = (area: Area): [string, Dated][] => valuesUnder(area, prefix, DatedSchema);
  const entries = (): Map<string, Dated> =>
    new Map(AREAS.flatMap(entriesIn).sort(([, a], [, b]) => a.at - b.at));
  let lastAt = 0;

  return {
    nextTime() {
      lastAt = Math.max(Date.now(), lastAt + 1);
      return lastAt;
    },
    note(records, at) {
      for (const [key, value] of Object.entries(records))
        AREAS.some((area) => writeText(area, prefix + key, JSON.stringify({ value, at })));
    },
    drop(keys, upTo = Infinity) {
      for (const area of AREAS) {
        for (const [key, { at }] of entriesIn(area))
          if (keys.includes(key) && at <= upTo) writeText(area, prefix + key, undefined);
      }
    },
    entries,
    withKeys: (keys) => [...new Set([...keys, ...entries().keys()])],
    withRecords(stored, keys) {
      const noted = [...entries()].filter(([key]) => keys.includes(key));
      return { ...stored, ...Object.fromEntries(noted.map(([key, { value }]) => [key, value])) };
    },
  };
}
