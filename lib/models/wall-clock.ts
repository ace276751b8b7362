import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Cancel } from '../calendar/clock.ts';
import { type Day, dayAt } from '../calendar/day.ts';
import type { Environment } from './environment.ts';

export type WallClock = {
  /** The time, to the minute. */
  now: ReadonlySignal<number>;
  today: ReadonlySignal<Day>;
  dispose(): void;
};

const MINUTE_MS = 60_000;

/** Ticks on each minute while the page is visible, and catches up when it is shown or focused. */
export function createWallClock({ clock, presence }: Environment): WallClock {
  const now = signal(clock.now());
  let cancel: Cancel | undefined;

  function tick(): void {
    now.value = clock.now();
    cancel = clock.after(MINUTE_MS - (now.peek() % MINUTE_MS), tick);
  }

  const dispose = effect(() => {
    const isInView = [presence.isVisible.value, presence.isFocused.value].includes(true);
    if (isInView) tick();
    return () => cancel?.();
  });

  return { now, today: computed(() => dayAt(now.value)), dispose };
}
