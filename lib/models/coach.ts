import type { Played, Review } from '../guessing/solver/review.ts';
import type { Words } from '../words/load.ts';

/** The solver, run in a worker or in slices so that it does not block the page. */
export type Coach = {
  review(words: Words, game: Played, onProgress: (share: number) => void): Promise<Review>;
  /** Ends any work at once, and frees its memory. */
  stop(): void;
};
