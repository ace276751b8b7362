import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Cancel } from '../calendar/clock.ts';
import { dayAt } from '../calendar/day.ts';
import { dailyGameKey } from '../games/wordle/records/games.ts';
import { randomId } from '../random/id.ts';
import type { Bookkeeper } from '../storage/bookkeeper.ts';
import type { Move, Stamp } from '../storage/moves/move.ts';
import { isShelf, MOVES_PREFIX } from '../storage/read.ts';
import { isEmpty, messageOf, type Records } from '../storage/store.ts';
import type { Environment } from './environment.ts';
import { createStoreCache } from './store-cache.ts';

/** Saves a move, and other records in the same write. */
export type MakeMove = (make: (stamp: Stamp) => Move, alongside?: Records) => void;

/** The one way in which models read and write what is stored. */
export type RecordStore = {
  /** The stored records with every waiting move applied. */
  records: ReadonlySignal<Records>;
  /** False until the first read succeeds. Until then nothing is written. */
  isOpen: ReadonlySignal<boolean>;
  /** Why the last read or write failed, until a later try succeeds. */
  failure: ReadonlySignal<string | undefined>;
  save(records: Records): void;
  /** Loads the code that applies moves. */
  prepareMoves(): Promise<MakeMove>;
  /** Adds a shelf of saved games to the records. */
  include(key: string): Promise<void>;
  /** Reads again, and writes whatever is still unwritten. */
  catchUp(): Promise<void>;
  dispose(): void;
};

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 30_000;
/** How long after a move a page with an outdated view of the store might overwrite it. */
const RACE_MS = 2000;

const hasMoves = (records: Records): boolean =>
  Object.keys(records).some((key) => key.startsWith(MOVES_PREFIX));

export function createRecordStore({
  store,
  clock,
  random,
  loader,
  afterPaint,
  loadBookkeeper,
}: Environment): RecordStore {
  const isOpen = signal(false);
  const failure = signal<string | undefined>(undefined);
  const bookkeeper = signal<Bookkeeper | undefined>(undefined);
  const shelves = new Set<string>();
  const cache = createStoreCache(store, wanted);
  const records = computed(
    () => bookkeeper.value?.replay(cache.records.value) ?? cache.records.value,
  );
  let recentMoves: Move[] = [];
  let including = Promise.resolve();
  let retryDelay = FIRST_RETRY_MS;
  let cancelRetry: Cancel | undefined;

  /** A shelf that was read once is read for good: a board may still show one of its games. */
  function wanted(): string[] {
    const today = dayAt(clock.now());
    const read = Object.keys(cache.records.peek()).filter(isShelf);
    for (const key of [...read, dailyGameKey(today - 1), dailyGameKey(today)]) shelves.add(key);
    return [...shelves];
  }

  async function hireBookkeeper(): Promise<Bookkeeper> {
    const hired = bookkeeper.peek() ?? (await loader.load(loadBookkeeper));
    bookkeeper.value = hired;
    return hired;
  }

  function fail(error: unknown): void {
    failure.value = messageOf(error);
    cancelRetry?.();
    cancelRetry = clock.after(retryDelay, catchUp);
    retryDelay = Math.min(retryDelay * 2, SLOWEST_RETRY_MS);
  }

  async function settle(): Promise<void> {
    await (await hireBookkeeper()).commit(store, wanted());
    await cache.refresh();
  }

  async function catchUp(): Promise<void> {
    cancelRetry?.();
    try {
      await cache.refresh();
      if (hasMoves(cache.records.peek())) await hireBookkeeper();
      isOpen.value = true;
      if (!bookkeeper.peek()) await afterPaint();
      const { damagedKeys } = await hireBookkeeper();
      if (!isEmpty(cache.unwritten())) await cache.write(cache.unwritten());
      const seen = cache.records.peek();
      if (hasMoves(seen) || damagedKeys(seen).length > 0) await settle();
      failure.value = undefined;
      retryDelay = FIRST_RETRY_MS;
    } catch (error) {
      fail(error);
    }
  }

  async function write(added: Records): Promise<void> {
    // After a refusal, what is still unwritten goes too, so that moves cannot land out of order.
    const all = failure.peek() ? { ...cache.unwritten(), ...added } : added;
    await cache.write(all);
    await (hasMoves(all) ? settle() : cache.refresh(Object.keys(all)));
  }

  function save(added: Records): void {
    if (isOpen.peek()) write(added).catch(fail);
  }

  function restoreOverwrittenMoves(): void {
    recentMoves = recentMoves.filter(({ at }) => at > clock.now() - RACE_MS);
    const overwritten = bookkeeper.peek()?.overwritten(records.peek(), recentMoves);
    if (overwritten) save(overwritten);
  }

  const stopWatching = store.watch((keys) => {
    cache.refresh(keys).then(restoreOverwrittenMoves, fail);
  });
  catchUp();

  return {
    records,
    isOpen,
    failure,
    save,
    async prepareMoves() {
      const { moves, movesIn } = await hireBookkeeper();
      return (make, alongside) => {
        const latest = [...movesIn(records.peek()), ...recentMoves].map(({ at }) => at + 1);
        const move = make({ id: randomId(random), at: Math.max(clock.now(), ...latest) });
        if (!store.isCoherent) recentMoves.push(move);
        save({ ...alongside, ...moves.entry(move, move.id) });
      };
    },
    include(key) {
      if (!shelves.has(key)) {
        shelves.add(key);
        including = cache.refresh().catch(fail);
      }
      return including;
    },
    catchUp,
    dispose() {
      stopWatching();
      cancelRetry?.();
    },
  };
}
