import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Clock } from '../calendar/clock.ts';

/** Fetches code and data. What fails waits for the player to try again, and so does its caller. */
export type Loader = {
  /** Never rejects, so `fetch` must do nothing else that can throw. */
  load<T>(fetch: () => Promise<T>): Promise<T>;
  hasFailed: ReadonlySignal<boolean>;
  retry(): void;
};

/** A stalled request never fails by itself. It is reported after this long, and may still arrive. */
const LONGEST_LOAD_MS = 20_000;

export function createLoader(clock: Clock): Loader {
  const waiting = signal<(() => void)[]>([]);

  const load: Loader['load'] = (fetch) =>
    new Promise((done) => {
      const again = (): void => void load(fetch).then(done);
      const others = (): (() => void)[] => waiting.peek().filter((one) => one !== again);
      function report(): void {
        cancel();
        waiting.value = [...others(), again];
      }
      const cancel = clock.after(LONGEST_LOAD_MS, report);
      fetch().then((value) => {
        cancel();
        waiting.value = others();
        done(value);
      }, report);
    });

  return {
    load,
    hasFailed: computed(() => waiting.value.length > 0),
    retry() {
      const failed = waiting.peek();
      waiting.value = [];
      for (const again of failed) again();
    },
  };
}
