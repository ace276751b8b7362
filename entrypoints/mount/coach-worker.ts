import { expose } from 'comlink';
import { createReviewer } from '../../lib/guessing/solver/review.ts';
import type { Coach } from '../../lib/models/coach.ts';
import { finish } from '../../lib/steps.ts';

const review: Coach['review'] = async (words, game, onProgress) =>
  finish(createReviewer(words)(game, onProgress));

expose(review);
