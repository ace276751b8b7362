import { createQueue } from '../storage/queue.ts';
import type { CheckLock, Store } from '../storage/store.ts';

/** Work under the lock takes milliseconds. A page that holds it this long has been frozen. */
const LONGEST_WAIT_MS = 3000;

/** A lock shared by every page of this origin. Where there is none, a queue within the page. */
export function createLock(name: string): Store['exclusive'] {
  const inOrder = createQueue();

  async function run<T>(work: (checkLock: CheckLock) => Promise<T>, steal = false): Promise<T> {
    let result: Promise<T> | undefined;
    let isLost = false;
    const lost = new Error('Another page took the lock over.');

    async function checkLock(): Promise<void> {
      // A round trip, so that a page that has just woken hears first that it lost the lock.
      await navigator.locks.query();
      if (isLost) throw lost;
    }

    const options = steal ? { steal } : { signal: AbortSignal.timeout(LONGEST_WAIT_MS) };
    try {
      await navigator.locks.request(name, options, () => {
        result = work(checkLock);
        return result.catch(() => {});
      });
    } catch {
      isLost = true;
    }
    if (result)
      return result.catch((error) => (error === lost ? run(work) : Promise.reject(error)));
    // Plain http pages have no locks, and sandboxed frames refuse them.
    return options.signal?.aborted ? run(work, true) : work(async () => {});
  }

  return (work) => inOrder(() => run(work));
}
