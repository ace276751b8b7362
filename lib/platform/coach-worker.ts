import { expose } from 'comlink';
import { createReviewer } from '../guessing/solver/review.ts';
import type { Coach } from '../models/coach.ts';
import { finish } from '../steps.ts';

const review: Coach['review'] = async (words, game, onProgress) =>
  finish(createReviewer(words)(game, onProgress));

expose(review);
