import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { GameDefinition } from '../../games/definition.ts';
import { commit, transact } from '../../storage/commit.ts';
import { movesIn, replay } from '../../storage/moves.ts';
import { createRegistry, damagedKeys, type Registry } from '../../storage/registry.ts';
import { isEmpty, type Records } from '../../storage/store.ts';
import type { Environment } from '../environment.ts';
import { createStoreCache } from './cache.ts';
import { type StorageFailure, watchFailures } from './failure.ts';
import { createOnDemandKeys } from './on-demand.ts';
import { watchWhileVisible } from './watching.ts';

/** How a page's models read and write what is stored. */
export type RecordStore = {
  /** The stored records of the shell and the open games, with every waiting move applied. */
  records: ReadonlySignal<Records>;
  registry: ReadonlySignal<Registry>;
  /** False until the first read succeeds. Until then nothing is written. */
  isOpen: ReadonlySignal<boolean>;
  /**
   * False while the page is hidden and ignores changes, and after it is shown until it has read the
   * store again.
   */
  isCurrent: ReadonlySignal<boolean>;
  failure: ReadonlySignal<StorageFailure | undefined>;
  /** Loads a game's kinds, and resolves once their records have been read. */
  openGame(game: GameDefinition): Promise<void>;
  /** Adds on-demand records to those that are read. */
  include(...keys: string[]): Promise<void>;
  save(records: Records): void;
  /** Makes a change that depends on what is stored, under the lock. Rejects if that fails. */
  change(wanted: readonly string[], make: (records: Records) => Records): Promise<void>;
  /** Reads again, once the writes that this page has started are done. */
  refresh(): Promise<void>;
  /** Reads again, and writes whatever is still unwritten. */
  catchUp(): Promise<void>;
  dispose(): void;
};

export function createRecordStore(environment: Environment): RecordStore {
  const { store, clock, loader } = environment;
  const isOpen = signal(false);
  const registry = signal(createRegistry([]));
  const onDemand = createOnDemandKeys(clock);
  const cache = createStoreCache(store, registry, wanted);
  const records = computed(() => replay(registry.value.games, cache.records.value));
  const openGames = new Map<GameDefinition['id'], Promise<void>>();
  const waitingForRead = new Set<() => void>();
  const failures = watchFailures(clock, isUnsaved, catchUp);
  let including = Promise.resolve();

  const hasMoves = (some: Records): boolean => movesIn(registry.peek().games, some).length > 0;

  function isUnsaved(): boolean {
    return !isEmpty(cache.unwritten()) || hasMoves(cache.records.peek());
  }

  function wanted(): string[] {
    return onDemand.list(registry.peek(), cache.records.peek());
  }

  async function applyMoves(): Promise<void> {
    await commit(store, registry.peek(), wanted());
    await cache.refresh();
  }

  async function catchUp(): Promise<void> {
    const waiting = [...waitingForRead];
    try {
      await cache.refresh();
      isOpen.value = true;
      for (const resume of waiting) if (waitingForRead.delete(resume)) resume();
      if (!isEmpty(cache.unwritten())) await cache.write(cache.unwritten());
      const seen = cache.records.peek();
      if (hasMoves(seen) || damagedKeys(registry.peek(), seen).length > 0) await applyMoves();
      // A write that was refused meanwhile has its own retry to come.
      if (!cache.hasRefused()) failures.clear();
    } catch (error) {
      failures.report(error);
    }
  }

  async function open(game: GameDefinition): Promise<void> {
    const added = await loader.load(game.loadRecords);
    registry.value = createRegistry([...registry.peek().games, added]);
    return new Promise((resume) => {
      waitingForRead.add(resume);
      catchUp();
    });
  }

  async function write(added: Records): Promise<void> {
    // After a refusal, what is still unwritten goes too, so that moves cannot land out of order.
    const all = cache.hasRefused() ? { ...cache.unwritten(), ...added } : added;
    await cache.write(all);
    await (hasMoves(all) ? applyMoves() : cache.refresh(Object.keys(all)));
  }

  const watching = watchWhileVisible(environment, async (changed) => {
    const known = changed?.filter((key) => registry.peek().kindsOf(key).length > 0);
    if (known?.length !== 0) await cache.refresh(known).catch(failures.report);
  });
  catchUp();

  return {
    records,
    registry,
    isOpen,
    isCurrent: watching.isCurrent,
    failure: failures.current,
    openGame(game) {
      const opening = openGames.get(game.id) ?? open(game);
      openGames.set(game.id, opening);
      return opening;
    },
    include(...keys) {
      if (onDemand.add(keys)) including = cache.refresh().catch(failures.report);
      return including;
    },
    save(added) {
      if (isOpen.peek() && !isEmpty(added)) write(added).catch(failures.report);
    },
    async change(keys, make) {
      // What could not be written comes first, or it would land on top of this change.
      if (cache.hasRefused()) await cache.write(cache.unwritten());
      await transact(store, registry.peek(), keys, make);
      await catchUp();
    },
    refresh: () => cache.settled().then(() => cache.refresh().catch(failures.report)),
    catchUp,
    dispose() {
      watching.stop();
      failures.dispose();
    },
  };
}
