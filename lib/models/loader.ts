import { computed, type ReadonlySignal, signal } from '@preact/signals';

/** Fetches code and data. What fails waits for the player to try again, and so does its caller. */
export type Loader = {
  /** Never rejects, so `fetch` must do nothing else that can throw. */
  load<T>(fetch: () => Promise<T>): Promise<T>;
  hasFailed: ReadonlySignal<boolean>;
  retry(): void;
};

export function createLoader(): Loader {
  const waiting = signal<(() => void)[]>([]);

  const load: Loader['load'] = (fetch) =>
    fetch().catch(
      () =>
        new Promise((done) => {
          waiting.value = [...waiting.peek(), () => done(load(fetch))];
        }),
    );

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
