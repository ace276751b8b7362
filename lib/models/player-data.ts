import { computed, type ReadonlySignal } from '@preact/signals';
import { type Day, dateOfDay, dayAt } from '../calendar/day.ts';
import { loadDailies } from '../daily/chosen.ts';
import { hasShellCode } from '../sharing/shell-codes.ts';
import { makeBackup } from '../storage/backup/backup.ts';
import { type GameImports, type Import, withImport } from '../storage/backup/import.ts';
import { type Preview, previewOf } from '../storage/backup/preview.ts';
import { type Cleared, clearedIn, clearedKey, readCleared } from '../storage/cleared.ts';
import { dailyChoices } from '../storage/kinds/daily-choices.ts';
import { flags } from '../storage/kinds/device.ts';
import { type SyncStatus, syncStatus } from '../storage/kinds/install-and-sync.ts';
import { mergeRecords } from '../storage/player-records.ts';
import { onDemandKeys } from '../storage/read.ts';
import type { Registry } from '../storage/registry.ts';
import { epochOf, withReset } from '../storage/reset.ts';
import type { Records } from '../storage/store.ts';
import type { AppModel } from './app.ts';

export type { Cleared, SyncStatus };

/** The player's records in every game: backup, import and reset. */
export type PlayerData = {
  syncStatus: ReadonlySignal<SyncStatus>;
  backup(): Promise<{ name: string; text: string }>;
  /** A code that holds the recent dailies, for another device. */
  recentDailies(): Promise<string>;
  /** @throws ImportError, or LinkError for such a code. */
  parse(text: string, games: readonly GameImports[]): Promise<Import>;
  preview(found: Import, games: readonly GameImports[]): Promise<Preview>;
  import(found: Import, games: readonly GameImports[]): Promise<void>;
  /** Resolves to what it cleared, if there was anything to clear. */
  reset(): Promise<Cleared | undefined>;
  /** What each reset that has not been undone cleared on this device, the latest first. */
  resets(): Promise<Cleared[]>;
  /** Brings back what one reset cleared, and keeps all that was played since. */
  undoReset(cleared: Cleared, games: readonly GameImports[]): Promise<void>;
};

export function createPlayerData(app: AppModel): PlayerData {
  const { store, clock, random, recordStore } = app;
  const today = (): Day => dayAt(clock.now());

  // It has a library for compression.
  const loadRecent = (): Promise<typeof import('../storage/backup/recent.ts')> =>
    app.loader.load(() => import('../storage/backup/recent.ts'));

  async function openEveryGame(): Promise<Registry> {
    await Promise.all(app.games.map(recordStore.openGame));
    return recordStore.registry.peek();
  }

  /** With what this page could not write: a backup matters most when storage is failing. */
  async function everything(registry: Registry): Promise<Records> {
    const stored = await store.get(await onDemandKeys(store, registry));
    return { ...stored, ...mergeRecords(registry, recordStore.records.peek(), stored) };
  }

  async function change(make: (registry: Registry, records: Records) => Records): Promise<void> {
    const registry = await openEveryGame();
    await recordStore.change(await onDemandKeys(store, registry), (all) => make(registry, all));
  }

  /** How many dailies the choices in an import switch on or off. One that is only restated is no change. */
  async function countSwitchedDailies(before: Records, after: Records): Promise<number> {
    const chosenIn = async (records: Records): Promise<string[]> =>
      (
        await loadDailies(app.games, {
          records,
          today: today(),
          interfaceTag: app.interfaceTag.peek(),
        })
      ).flatMap(({ id, isChosen }) => (isChosen ? id : []));
    const choices = dailyChoices.readEach(after).map(([id, one]) => dailyChoices.entry(one, id));
    const [old, now] = [
      await chosenIn(before),
      await chosenIn(Object.assign({}, before, ...choices)),
    ];
    return [...old, ...now].filter((id) => old.includes(id) !== now.includes(id)).length;
  }

  return {
    syncStatus: computed(() => syncStatus.read(recordStore.records.value) ?? {}),
    async backup() {
      const registry = await openEveryGame();
      const date = Object.values(dateOfDay(today()));
      const name = `tilebreak-${date.map((part) => String(part).padStart(2, '0')).join('-')}.json`;
      return { name, text: makeBackup(registry, await everything(registry), clock.now()) };
    },
    async recentDailies() {
      const [registry, { recentDailiesCode }] = await Promise.all([openEveryGame(), loadRecent()]);
      return recentDailiesCode(registry, await everything(registry), today(), clock.now());
    },
    async parse(given, games) {
      const isCode = !given.includes('{') && hasShellCode('dailies', given);
      const text = isCode ? (await loadRecent()).backupInCode(given) : given;
      // It has a library for mending pasted JSON, which few players need.
      const { parseImport } = await app.loader.load(() => import('../storage/backup/parse.ts'));
      return parseImport(await openEveryGame(), games, text);
    },
    async preview(found, games) {
      const registry = await openEveryGame();
      const before = await everything(registry);
      const after = withImport(registry, games, before, found, clock.now(), random);
      const preview = previewOf(registry, games, found, { before, after }, today());
      const switched = await countSwitchedDailies(before, after);
      return { ...preview, settingsChanged: preview.settingsChanged + switched };
    },
    import: (found, games) =>
      change((registry, records) =>
        withImport(registry, games, records, found, clock.now(), random),
      ),
    async reset() {
      await change((registry, records) => withReset(registry, records, today(), random));
      const latest = clearedKey(epochOf(recordStore.records.peek()));
      return (await readCleared(store)).find(({ key }) => key === latest);
    },
    resets: () => readCleared(store),
    undoReset: (cleared, games) =>
      change((registry, records) => {
        // As it is now: sync may have added to it since it was listed.
        const backup = clearedIn(records).find(({ key }) => key === cleared.key)?.records ?? {};
        return {
          ...withImport(registry, games, records, { backup }, clock.now(), random),
          // Emptied and not removed, so that the whole change is one write.
          [cleared.key]: {},
          ...flags.entry(false, 'resetHeard'),
        };
      }),
  };
}
