import { proxy, wrap } from 'comlink';
import type { Coach } from '../models/coach.ts';
import { createSlicedCoach } from '../models/sliced-coach.ts';
import { systemClock } from './clock.ts';

/** The coach in a worker, or in slices on this thread if the page refuses one. */
export function startCoach(): Coach {
  const sliced = createSlicedCoach(systemClock);
  let worker: Worker;
  try {
    worker = new Worker(new URL('../../entrypoints/mount/coach-worker.ts', import.meta.url), {
      type: 'module',
    });
  } catch {
    return sliced;
  }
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
