import { proxy, wrap } from 'comlink';
import type { Clock } from '../../calendar/clock.ts';
import { runInSlices } from '../../models/slices.ts';
import type { Words } from '../../words/load.ts';
import { createReviewer, type Played, type Review } from '../solver/review.ts';

/** The solver, run in a worker or in slices so that it does not block the page. */
export type Coach = {
  review(words: Words, game: Played, onProgress: (share: number) => void): Promise<Review>;
  /** Ends any work at once, and frees its memory. */
  stop(): void;
};

/** The coach on the page's own thread, for where a worker cannot be had. */
function createSlicedCoach(clock: Clock): Coach {
  const running = new AbortController();
  return {
    review: async (words, game, onProgress) =>
      runInSlices(clock, createReviewer(words)(game, onProgress), running.signal),
    stop: () => running.abort(),
  };
}

/** The coach in a worker, or in slices on this thread if the page has none or refuses it. */
export function startCoach(clock: Clock, startWorker?: () => Worker | undefined): Coach {
  const sliced = createSlicedCoach(clock);
  const worker = startWorker?.();
  if (!worker) return sliced;
  const review = wrap<Coach['review']>(worker);
  const refusal = new Promise((refuse) => worker.addEventListener('error', refuse));
  return {
    review: (words, game, onProgress) =>
      Promise.race([
        review(words, game, proxy(onProgress)),
        refusal.then(() => sliced.review(words, game, onProgress)),
      ]),
    stop() {
      worker.terminate();
      sliced.stop();
    },
  };
}
