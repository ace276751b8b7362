import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { dayAt } from '../calendar/day.ts';
import { randomId } from '../random/id.ts';
import { commit } from '../storage/commit.ts';
import { damagedKeys } from '../storage/kinds.ts';
import { movesIn, replay } from '../storage/moves/apply.ts';
import { type Move, moves, type Stamp } from '../storage/moves/move.ts';
import { dailyGameKey } from '../storage/records/wordle.ts';
import { changesFrom, type Records } from '../storage/store.ts';
import type { Cancel, Environment } from './environment.ts';
import { createMirror } from './mirror.ts';

/** The one way in which models read and write what is stored. */
export type Ledger = {
  /** The stored records with every waiting move applied. */
  records: ReadonlySignal<Records>;
  /** False until the first read succeeds. Until then nothing is written. */
  isOpen: ReadonlySignal<boolean>;
  /** Why the last read or write failed, until a later try succeeds. */
  failure: ReadonlySignal<string | undefined>;
  save(records: Records): void;
  /** Saves a move, and other records in the same write. */
  move(make: (stamp: Stamp) => Move, alongside?: Records): void;
  retry(): void;
  dispose(): void;
};

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 30_000;
/** How long after a move a page with an outdated view of the store might overwrite it. */
const RACE_MS = 2000;

const isEmpty = (records: Records): boolean => Object.keys(records).length === 0;

export function createLedger({ store, clock, random }: Environment): Ledger {
  const isOpen = signal(false);
  const failure = signal<string | undefined>(undefined);
  const months = new Set<string>();
  const mirror = createMirror(store, wanted);
  const records = computed(() => replay(mirror.records.value));
  let recentMoves: Move[] = [];
  let retryDelay = FIRST_RETRY_MS;
  let cancelRetry: Cancel | undefined;

  function wanted(): string[] {
    const today = dayAt(clock.now());
    for (const day of [today - 1, today]) months.add(dailyGameKey(day));
    return [...months];
  }

  function fail(error: unknown): void {
    failure.value = error instanceof Error ? error.message : String(error);
    cancelRetry?.();
    cancelRetry = clock.after(retryDelay, retry);
    retryDelay = Math.min(retryDelay * 2, SLOWEST_RETRY_MS);
  }

  async function settle(): Promise<void> {
    await commit(store, wanted());
    await mirror.refresh();
  }

  async function catchUp(): Promise<void> {
    await mirror.refresh();
    isOpen.value = true;
    const unwritten = mirror.unwritten();
    if (!isEmpty(unwritten)) await mirror.write(unwritten);
    const seen = mirror.records.peek();
    if (movesIn(seen).length > 0 || damagedKeys(seen).length > 0) await settle();
    failure.value = undefined;
    retryDelay = FIRST_RETRY_MS;
  }

  function retry(): void {
    cancelRetry?.();
    catchUp().catch(fail);
  }

  async function write(added: Records): Promise<void> {
    // After a refusal, what is still unwritten goes too, so that moves cannot land out of order.
    const all = failure.peek() ? { ...mirror.unwritten(), ...added } : added;
    await mirror.write(all);
    const keys = Object.keys(all);
    await (keys.some(moves.owns) ? settle() : mirror.refresh(keys));
  }

  function save(added: Records): void {
    if (isOpen.peek()) write(added).catch(fail);
  }

  function restoreOverwrittenMoves(): void {
    recentMoves = recentMoves.filter(({ at }) => at > clock.now() - RACE_MS);
    const recent = Object.assign({}, ...recentMoves.map((move) => moves.entry(move, move.id)));
    const withRecent = { ...records.peek(), ...recent };
    if (!isEmpty(changesFrom(withRecent, replay(withRecent)))) save(recent);
  }

  const stopWatching = store.watch((keys) => {
    mirror.refresh(keys).then(restoreOverwrittenMoves, fail);
  });
  retry();

  return {
    records,
    isOpen,
    failure,
    save,
    move(make, alongside) {
      const latest = [...movesIn(records.peek()), ...recentMoves].map(({ at }) => at + 1);
      const move = make({ id: randomId(random), at: Math.max(clock.now(), ...latest) });
      if (!store.isCoherent) recentMoves.push(move);
      save({ ...alongside, ...moves.entry(move, move.id) });
    },
    retry,
    dispose() {
      stopWatching();
      cancelRetry?.();
    },
  };
}
