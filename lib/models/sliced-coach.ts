import type { Clock } from '../calendar/clock.ts';
import { createReviewer } from '../guessing/solver/review.ts';
import type { Coach } from './coach.ts';
import { runInSlices } from './slices.ts';

/** The coach on the page's own thread, for where a worker cannot be had. */
export function createSlicedCoach(clock: Clock): Coach {
  const running = new AbortController();
  return {
    review: async (words, game, onProgress) =>
      runInSlices(clock, createReviewer(words)(game, onProgress), running.signal),
    stop: () => running.abort(),
  };
}
