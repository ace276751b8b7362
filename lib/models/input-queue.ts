import { type ReadonlySignal, signal } from '@preact/signals';

/** Holds the player's input, in order, until the words that it needs have loaded. */
export type InputQueue<T> = {
  loaded: ReadonlySignal<T | undefined>;
  load(): void;
  whenLoaded(action: (loaded: T) => void): void;
  /** Runs an action now, or in its turn if earlier input is waiting. */
  inTurn(action: () => void): void;
  /** Forgets the input that is waiting. */
  drop(): void;
};

export function createInputQueue<T>(fetch: () => Promise<T>): InputQueue<T> {
  const loaded = signal<T | undefined>(undefined);
  const waiting: ((loaded: T) => void)[] = [];
  let isRequested = false;

  function load(): void {
    if (isRequested) return;
    isRequested = true;
    fetch().then((value) => {
      loaded.value = value;
      for (const action of waiting.splice(0)) action(value);
    });
  }

  function whenLoaded(action: (loaded: T) => void): void {
    const value = loaded.peek();
    if (value) action(value);
    else waiting.push(action);
    load();
  }

  return {
    loaded,
    load,
    whenLoaded,
    inTurn(action) {
      load();
      if (waiting.length > 0) waiting.push(action);
      else action();
    },
    drop() {
      waiting.length = 0;
    },
  };
}
