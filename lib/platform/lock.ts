import { createQueue, type Queue } from '../storage/queue.ts';

/** A lock shared by every page of this origin. Where there is none, a queue within the page. */
export function createLock(name: string): Queue {
  const inOrder = createQueue();
  return (work) =>
    inOrder(async () => {
      let wasGranted = false;
      try {
        return await navigator.locks.request(name, () => {
          wasGranted = true;
          return work();
        });
      } catch (error) {
        // Plain http pages have no locks, and sandboxed frames refuse them.
        if (wasGranted) throw error;
        return work();
      }
    });
}
