import type { ReadonlySignal } from '@preact/signals';
import { computed, effect, signal } from '@preact/signals';
import type { Cancel } from '../calendar/clock.ts';
import { dayAt } from '../calendar/day.ts';
import type { GameDefinition } from '../games/definition.ts';
import { movesIn, replay } from '../storage/moves.ts';
import type { BoardRecords, GameRecords, LaterKinds, Registry } from '../storage/registry.ts';
import { createRegistry, dailyKeysOn, damagedKeys, isReadOnDemand } from '../storage/registry.ts';
import type { Records } from '../storage/store.ts';
import { isEmpty, messageOf } from '../storage/store.ts';
import type { Environment } from './environment.ts';
import { createStoreCache } from './store-cache.ts';

/** How a page's models read and write what is stored. */
export type RecordStore = {
  /** The stored records of the shell and the open games, with every waiting move applied. */
  records: ReadonlySignal<Records>;
  registry: ReadonlySignal<Registry>;
  /** False until the first read succeeds. Until then nothing is written. */
  isOpen: ReadonlySignal<boolean>;
  /** False while the page is hidden and hears of no change, and until it has read them once it is shown. */
  isCurrent: ReadonlySignal<boolean>;
  /** Why the last read or write failed, until a later try succeeds. */
  failure: ReadonlySignal<string | undefined>;
  /** Loads a game's kinds and the rest of the shell's, and resolves once their records have been read. */
  openGame(game: GameDefinition): Promise<void>;
  /** The same for as much as the game's first board needs. No move can be made before `openGame`. */
  openBoard(game: GameDefinition): Promise<void>;
  /** Adds on-demand records to those that are read. */
  include(...keys: string[]): Promise<void>;
  save(records: Records): void;
  /** Makes a change that depends on what is stored, under the lock. Rejects if that fails. */
  change(wanted: readonly string[], make: (records: Records) => Records): Promise<void>;
  /** Reads again, and writes whatever is still unwritten. */
  catchUp(): Promise<void>;
  dispose(): void;
};

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 30_000;

function once(
  started: Map<string, Promise<void>>,
  { id }: GameDefinition,
  start: () => Promise<void>,
): Promise<void> {
  const opening = started.get(id) ?? start();
  started.set(id, opening);
  return opening;
}

export function createRecordStore({ store, clock, loader, presence }: Environment): RecordStore {
  const isOpen = signal(false);
  const isCurrent = signal(false);
  const failure = signal<string | undefined>(undefined);
  const registry = signal(createRegistry([]));
  const included = new Set<string>();
  const cache = createStoreCache(store, registry, wanted);
  const records = computed(() => replay(registry.value.games, cache.records.value));
  const openGames = new Map<string, Promise<void>>();
  const openBoards = new Map<string, Promise<void>>();
  const registered = new Map<GameDefinition['id'], GameRecords | BoardRecords>();
  const withBoardOnly: GameDefinition[] = [];
  const waitingForRead = new Set<() => void>();

  let laterKinds: LaterKinds | undefined;
  let including = Promise.resolve();
  let retryDelay = FIRST_RETRY_MS;
  let cancelRetry: Cancel | undefined;

  const hasMoves = (some: Records): boolean => movesIn(registry.peek().games, some).length > 0;

  /** An on-demand record stays in every later read, since a board may still show its game. */
  function wanted(): string[] {
    const today = dayAt(clock.now());
    const known = registry.peek();
    const read = Object.keys(cache.records.peek()).filter((key) => isReadOnDemand(known, key));
    const recent = [today - 1, today].flatMap((day) => dailyKeysOn(known, day));
    for (const key of [...read, ...recent]) included.add(key);
    return [...included];
  }

  function fail(error: unknown): void {
    failure.value = messageOf(error);
    cancelRetry?.();
    // Only a retry slows the next one: each game that opens, and each key, fails on its own.
    cancelRetry = clock.after(retryDelay, () => {
      retryDelay = Math.min(retryDelay * 2, SLOWEST_RETRY_MS);
      catchUp();
    });
  }

  /** A commit may repair a game's records, which takes all of them. */
  async function loadCommit(): Promise<typeof import('../storage/commit.ts')> {
    await Promise.all(withBoardOnly.map(openGame));
    return import('../storage/commit.ts');
  }

  async function applyMoves(): Promise<void> {
    const { commit } = await loadCommit();
    await commit(store, registry.peek(), wanted());
    await cache.refresh();
  }

  async function catchUp(): Promise<void> {
    cancelRetry?.();
    const waiting = [...waitingForRead];
    try {
      await cache.refresh();
      isOpen.value = true;
      for (const resume of waiting) if (waitingForRead.delete(resume)) resume();
      if (!isEmpty(cache.unwritten())) await cache.write(cache.unwritten());
      const seen = cache.records.peek();
      if (hasMoves(seen) || damagedKeys(registry.peek(), seen).length > 0) await applyMoves();
      failure.value = undefined;
      retryDelay = FIRST_RETRY_MS;
    } catch (error) {
      fail(error);
    }
  }

  function register({ id }: GameDefinition, added: GameRecords | BoardRecords): Promise<void> {
    registry.value = createRegistry([...registered.set(id, added).values()], laterKinds);
    return new Promise((resume) => {
      waitingForRead.add(resume);
      catchUp();
    });
  }

  const openGame = (game: GameDefinition): Promise<void> =>
    once(openGames, game, async () => {
      const [whole, shell] = await loader.load(() =>
        Promise.all([game.loadRecords(), import('../storage/kinds/later.ts')]),
      );
      laterKinds = shell.LATER_KINDS;
      await register(game, whole);
    });

  async function addBoard(game: GameDefinition): Promise<void> {
    const part = game.loadBoardRecords && (await loader.load(game.loadBoardRecords));
    if (!part || registered.has(game.id)) return openGame(game);
    withBoardOnly.push(game);
    await register(game, part);
    if (part.unreadMoves.some((kind) => kind.ids(records.peek()).length > 0)) await openGame(game);
  }

  async function write(added: Records): Promise<void> {
    // After a refusal, what is still unwritten goes too, so that moves cannot land out of order.
    const all = failure.peek() ? { ...cache.unwritten(), ...added } : added;
    await cache.write(all);
    await (hasMoves(all) ? applyMoves() : cache.refresh(Object.keys(all)));
  }

  function save(added: Records): void {
    if (isOpen.peek()) write(added).catch(fail);
  }

  function onChanged(keys: string[]): void {
    const known = keys.filter((key) => registry.peek().kindsOf(key).length > 0);
    if (known.length > 0) cache.refresh(known).catch(fail);
  }

  // A player may have dozens of new tabs open, and each key would wake them all.
  const stopWatching = effect(() => {
    if (!presence.isVisible.value) return;
    const stop = store.watch(onChanged);
    let isWatching = true;
    cache
      .refresh()
      .catch(fail)
      .then(() => {
        if (isWatching) isCurrent.value = true;
      });
    return () => {
      stop();
      isWatching = false;
      isCurrent.value = false;
    };
  });
  catchUp();

  return {
    records,
    registry,
    isOpen,
    isCurrent,
    failure,
    openGame,
    openBoard: (game) => once(openBoards, game, () => addBoard(game)),
    include(...keys) {
      if (keys.some((key) => !included.has(key))) {
        for (const key of keys) included.add(key);
        including = cache.refresh().catch(fail);
      }
      return including;
    },
    save,
    async change(keys, make) {
      const { transact } = await loadCommit();
      await transact(store, registry.peek(), keys, make);
      await catchUp();
    },
    catchUp,
    dispose() {
      stopWatching();
      cancelRetry?.();
    },
  };
}
