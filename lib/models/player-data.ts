import { computed, type ReadonlySignal } from '@preact/signals';
import { makeBackup } from '../backup/backup.ts';
import { type Import, withImport, withImportedStats } from '../backup/import.ts';
import { type Preview, previewOf } from '../backup/preview.ts';
import { dateOfDay, dayAt } from '../calendar/day.ts';
import type { ImportedStats, Source } from '../games/wordle/records/imported-stats.ts';
import { transact } from '../storage/commit.ts';
import { readImportedStats } from '../storage/history.ts';
import { epochs, type SyncStatus, syncStatus } from '../storage/records/history.ts';
import { BEFORE_RESET, clearedIn, resetStats, wholeHistory } from '../storage/reset.ts';
import type { Records } from '../storage/store.ts';
import { mergeRecords } from '../storage/syncable.ts';
import type { Environment } from './environment.ts';
import type { RecordStore } from './record-store.ts';

export type { SyncStatus };

/** The player's record as a whole: backup, import and reset. */
export type PlayerData = {
  syncStatus: ReadonlySignal<SyncStatus>;
  wasReset: ReadonlySignal<boolean>;
  baselineFrom(source: Source): ImportedStats | undefined;
  backup(): Promise<{ name: string; text: string }>;
  /** What resets have cleared on this device, to be imported like a backup. */
  cleared(): Promise<Import>;
  preview(found: Import): Promise<Preview>;
  import(found: Import): Promise<void>;
  removeBaseline(source: Source): Promise<void>;
  reset(): Promise<void>;
};

export function createPlayerData(
  { store, clock, random }: Environment,
  recordStore: RecordStore,
): PlayerData {
  /** With what this page could not write: a backup matters most when storage is failing. */
  async function everything(): Promise<Records> {
    return mergeRecords(recordStore.records.peek(), await store.get(await wholeHistory(store)));
  }

  async function change(make: (records: Records) => Records): Promise<void> {
    await transact(store, await wholeHistory(store), make);
    await recordStore.catchUp();
  }

  return {
    syncStatus: computed(() => syncStatus.read(recordStore.records.value) ?? {}),
    wasReset: computed(() => !!epochs.read(recordStore.records.value)),
    baselineFrom: (source) => readImportedStats(recordStore.records.value, source),
    async backup() {
      const date = Object.values(dateOfDay(dayAt(clock.now())));
      const name = `tilebreak-${date.map((part) => String(part).padStart(2, '0')).join('-')}.json`;
      return { name, text: makeBackup(await everything(), clock.now()) };
    },
    cleared: async () => ({ backup: clearedIn(await store.get([BEFORE_RESET])) }),
    async preview(found) {
      const before = await everything();
      return previewOf(before, withImport(before, found, clock.now(), random), dayAt(clock.now()));
    },
    import: (found) => change((records) => withImport(records, found, clock.now(), random)),
    removeBaseline: (source) =>
      change((records) => withImportedStats(records, source, undefined, clock.now())),
    async reset() {
      await resetStats(store, dayAt(clock.now()), random);
      await recordStore.catchUp();
    },
  };
}
