import { expose } from 'comlink';
import type { Coach } from '../../lib/guessing/model/coach.ts';
import { createReviewer } from '../../lib/guessing/solver/review.ts';
import { finish } from '../../lib/steps.ts';

const review: Coach['review'] = async (words, game, onProgress) =>
  finish(createReviewer(words)(game, onProgress));

expose(review);
