import type { Played, Review } from '../guessing/solver/review.ts';
import type { Words } from '../words/load.ts';

/** The solver, at work somewhere that does not hold up the page. */
export type Coach = {
  review(words: Words, game: Played, onProgress: (share: number) => void): Promise<Review>;
  /** Ends any work at once, and frees its memory. */
  stop(): void;
};
