import type { ReadonlySignal } from '@preact/signals';
import { computed } from '@preact/signals';
import { makeBackup } from '../backup/backup.ts';
import type { GameImports, Import } from '../backup/import.ts';
import { parseImport, withImport } from '../backup/import.ts';
import type { Preview } from '../backup/preview.ts';
import { previewOf } from '../backup/preview.ts';
import type { Day } from '../calendar/day.ts';
import { dateOfDay, dayAt } from '../calendar/day.ts';
import type { SyncStatus } from '../storage/kinds/device.ts';
import { epochs, syncStatus } from '../storage/kinds/device.ts';
import type { Registry } from '../storage/registry.ts';
import { BEFORE_RESET, clearedIn, wholeHistory, withReset } from '../storage/reset.ts';
import type { Records } from '../storage/store.ts';
import { mergeRecords } from '../storage/syncable.ts';
import type { AppModel } from './app.ts';

export type { SyncStatus };

/** The player's records in every game: backup, import and reset. */
export type PlayerData = {
  syncStatus: ReadonlySignal<SyncStatus>;
  wasReset: ReadonlySignal<boolean>;
  backup(): Promise<{ name: string; text: string }>;
  /** @throws ImportError */
  parse(text: string, games: readonly GameImports[]): Promise<Import>;
  /** What resets have cleared on this device, to be imported like a backup. */
  cleared(): Promise<Import>;
  preview(found: Import, games: readonly GameImports[]): Promise<Preview>;
  import(found: Import): Promise<void>;
  reset(): Promise<void>;
};

export function createPlayerData(app: AppModel): PlayerData {
  const { store, clock, random, recordStore } = app;
  const today = (): Day => dayAt(clock.now());

  async function openEveryGame(): Promise<Registry> {
    await Promise.all(app.games.map(recordStore.openGame));
    return recordStore.registry.peek();
  }

  /** With what this page could not write: a backup matters most when storage is failing. */
  async function everything(registry: Registry): Promise<Records> {
    const stored = await store.get(await wholeHistory(store, registry));
    return mergeRecords(registry, recordStore.records.peek(), stored);
  }

  async function change(make: (registry: Registry, records: Records) => Records): Promise<void> {
    const registry = await openEveryGame();
    await recordStore.change(await wholeHistory(store, registry), (all) => make(registry, all));
  }

  return {
    syncStatus: computed(() => syncStatus.read(recordStore.records.value) ?? {}),
    wasReset: computed(() => !!epochs.read(recordStore.records.value)),
    async backup() {
      const registry = await openEveryGame();
      const date = Object.values(dateOfDay(today()));
      const name = `tilebreak-${date.map((part) => String(part).padStart(2, '0')).join('-')}.json`;
      return { name, text: makeBackup(registry, await everything(registry), clock.now()) };
    },
    parse: async (text, games) => parseImport(await openEveryGame(), games, text),
    cleared: async () => ({
      backup: clearedIn(await openEveryGame(), await store.get([BEFORE_RESET])),
    }),
    async preview(found, games) {
      const registry = await openEveryGame();
      const before = await everything(registry);
      const after = withImport(registry, before, found, clock.now(), random);
      return previewOf(registry, games, { before, after }, today());
    },
    import: (found) =>
      change((registry, records) => withImport(registry, records, found, clock.now(), random)),
    reset: () => change((registry, records) => withReset(registry, records, today(), random)),
  };
}
