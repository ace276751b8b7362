import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';

export type PlayedHere = {
  /** This page made the latest change to the board, and not another page or an earlier visit. */
  wasPlayedHere: ReadonlySignal<boolean>;
  /** Counts what was played here so far as an earlier visit's. */
  forgetPlay(): void;
  /** Runs an action of the player's as one update. */
  playHere(action: () => void): void;
};

/** @param position The values that tell one state of one board from any other. */
export function trackPlayHere(position: () => unknown[]): PlayedHere {
  const current = computed(() => position().join());
  const lastHere = signal('');
  return {
    wasPlayedHere: computed(() => current.value === lastHere.value),
    forgetPlay() {
      lastHere.value = '';
    },
    playHere: (action) =>
      batch(() => {
        action();
        lastHere.value = current.value;
      }),
  };
}
