import { createQueue } from '../storage/queue.ts';
import type { CheckLock, Store } from '../storage/store.ts';

/** Most work under the lock takes milliseconds. A page that holds it this long may have been frozen. */
const LONGEST_WAIT_MS = 3000;
/** For work that is known to be slow, such as a reset of years of play. */
const LONGEST_SLOW_WAIT_MS = 60_000;

/** A lock shared by every page of this origin. Where there is none, a queue within the page. */
export function createLock(name: string): Store['exclusive'] {
  const inOrder = createQueue();

  /** Held beside work that has lost the lock once, or other pages could take it over at every try. */
  const slowName = `${name} slow`;
  const isSlowWorkWaiting = async (): Promise<boolean> =>
    !!(await navigator.locks.query()).held?.some((lock) => lock.name === slowName);

  /** @param wait With no time to wait, it takes the lock over. */
  async function run<T>(
    work: (checkLock: CheckLock) => Promise<T>,
    wait = LONGEST_WAIT_MS,
  ): Promise<T> {
    let result: Promise<T> | undefined;
    let isLost = false;
    const lost = new Error('Another page took the lock over.');

    async function checkLock(): Promise<void> {
      // A round trip, so that a page that has just woken hears first that it lost the lock.
      await navigator.locks.query();
      if (isLost) throw lost;
    }

    const options = wait ? { signal: AbortSignal.timeout(wait) } : { steal: true };
    try {
      await navigator.locks.request(name, options, () => {
        result = work(checkLock);
        return result.catch(() => {});
      });
    } catch {
      isLost = true;
    }
    const runAgain = (): Promise<T> =>
      navigator.locks.request(slowName, { mode: 'shared' }, () => run(work));
    if (result)
      return result.catch((error) => (error === lost ? runAgain() : Promise.reject(error)));
    // Plain http pages have no locks, and sandboxed frames refuse them.
    if (!options.signal?.aborted) return work(async () => {});
    const isPatient = wait < LONGEST_SLOW_WAIT_MS && (await isSlowWorkWaiting());
    return run(work, isPatient ? LONGEST_SLOW_WAIT_MS : 0);
  }

  return (work) => inOrder(() => run(work));
}
