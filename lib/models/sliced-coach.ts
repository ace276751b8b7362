import type { Cancel, Clock } from '../calendar/clock.ts';
import { createReviewer } from '../guessing/solver/review.ts';
import type { Coach } from './coach.ts';

/** Half a frame, so that the page can draw and hear keys in between. */
const SLICE_MS = 8;

/** The coach on the page's own thread, for where a worker cannot be had. */
export function createSlicedCoach(clock: Clock): Coach {
  let cancel: Cancel | undefined;
  let isStopped = false;
  const pause = (): Promise<void> =>
    new Promise((resume) => {
      if (!isStopped) cancel = clock.after(0, resume);
    });

  return {
    async review(words, game, onProgress) {
      const steps = createReviewer(words)(game, onProgress);
      for (;;) {
        await pause();
        const end = clock.now() + SLICE_MS;
        let step = steps.next();
        while (!step.done && clock.now() < end) step = steps.next();
        if (step.done) return step.value;
      }
    },
    stop() {
      isStopped = true;
      cancel?.();
    },
  };
}
