import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Day, dayAt } from '../../calendar/day.ts';
import type { AppModel } from '../../models/app.ts';
import { perBoard } from '../../models/daily/per-board.ts';
import { randomId } from '../../random.ts';
import type { Records } from '../../storage/store.ts';
import { isOver } from '../game.ts';
import type { GuessingKinds } from '../records/kinds.ts';
import type { Board } from './board.ts';

type Reading = { elapsed: number; begunOn: Day; record: Records };

export type Timer = {
  seconds: ReadonlySignal<number>;
  /** Starts or goes on with the timer on this page. The caller saves the reading's record. */
  run(): Reading;
  /** Goes on with a timer that has been started. */
  resume(): void;
  pause(): void;
  dispose(): void;
};

/** A longer gap between two ticks means that the computer slept, or that its clock was changed. */
const LONGEST_TICK_MS = 5000;

/** The time is saved at each tick, since a popup gets no warning before it is destroyed. */
export function createTimer(
  { clock, presence, random, recordStore }: AppModel,
  board: Board,
  { timers }: GuessingKinds,
): Timer {
  const page = randomId(random);
  const isWanted = signal(false);

  const kept = perBoard<{ elapsed: number; begunOn: Day; ranAt: number; page: string }>(
    timers,
    recordStore,
    board.place,
  );
  const saved = computed(() => kept.read());
  const isStopped = computed(() => !!board.game.value && isOver(board.game.value));
  const elapsed = computed(() =>
    Math.max(board.game.value?.elapsed ?? 0, isStopped.value ? 0 : (saved.value?.elapsed ?? 0)),
  );
  const isRunning = computed(
    () => isWanted.value && saved.value?.page === page && !isStopped.value,
  );

  function read(): Reading {
    const now = clock.now();
    const gap = isRunning.peek() ? now - (saved.peek()?.ranAt ?? now) : 0;
    const reading = {
      elapsed: elapsed.peek() + (gap > 0 && gap < LONGEST_TICK_MS ? gap : 0),
      begunOn: saved.peek()?.begunOn ?? dayAt(now),
    };
    return { ...reading, record: kept.entry({ ...reading, ranAt: now, page }) };
  }

  function pause(): void {
    if (isRunning.peek()) recordStore.save(read().record);
    isWanted.value = false;
  }

  function run(): Reading {
    const reading = read();
    // A page that was hidden at once still plays the keys that it had been given.
    isWanted.value = presence.isVisible.peek();
    return reading;
  }

  const disposers = [
    effect(() => {
      if (!isRunning.value || !saved.value) return;
      return clock.after(1000 - (saved.value.elapsed % 1000), () =>
        recordStore.save(read().record),
      );
    }),
    presence.isFocused.subscribe((isFocused) => isFocused || pause()),
    board.id.subscribe(() => {
      isWanted.value = false;
    }),
  ];

  return {
    seconds: computed(() => Math.floor(elapsed.value / 1000)),
    run,
    pause,
    resume() {
      const hasBegun = saved.peek() ?? board.game.peek()?.guesses[0];
      if (hasBegun && !isStopped.peek() && !isRunning.peek()) recordStore.save(run().record);
    },
    dispose() {
      for (const dispose of disposers) dispose();
    },
  };
}
