import { expose } from 'comlink';
import { createReviewer } from '../coach/review.ts';
import type { Coach } from '../models/coach.ts';

const review: Coach['review'] = async (words, game, onProgress) =>
  createReviewer(words)(game, onProgress);

expose(review);
