import { type ReadonlySignal, signal } from '@preact/signals';
import type { Cancel, Clock } from '../../calendar/clock.ts';
import { causeOf, type FailureCause } from '../../storage/store.ts';

export { causeOf };

export type StorageFailure = {
  cause: FailureCause;
  /** Something on this page is not stored yet. Otherwise it was only a read that failed. */
  isUnsaved: boolean;
};

/** The last failure of the store, which stands until a later try succeeds. */
export type FailureWatch = {
  current: ReadonlySignal<StorageFailure | undefined>;
  report(error: unknown): void;
  clear(): void;
  dispose(): void;
};

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 30_000;

export function watchFailures(
  clock: Clock,
  isUnsaved: () => boolean,
  retry: () => void,
): FailureWatch {
  const current = signal<StorageFailure | undefined>(undefined);
  let delay = FIRST_RETRY_MS;
  let cancelRetry: Cancel | undefined;
  let isDisposed = false;

  return {
    current,
    report(error) {
      current.value = { cause: causeOf(error), isUnsaved: isUnsaved() };
      // The delay grows only when a retry is made, since each key and each game that opens reports
      // its own failure.
      if (cancelRetry || isDisposed) return;
      cancelRetry = clock.after(delay, () => {
        cancelRetry = undefined;
        delay = Math.min(delay * 2, SLOWEST_RETRY_MS);
        retry();
      });
    },
    clear() {
      cancelRetry?.();
      cancelRetry = undefined;
      delay = FIRST_RETRY_MS;
      current.value = undefined;
    },
    dispose() {
      isDisposed = true;
      cancelRetry?.();
    },
  };
}
