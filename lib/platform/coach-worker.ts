import { expose } from 'comlink';
import { createReviewer } from '../coach/review.ts';
import { finish } from '../coach/steps.ts';
import type { Coach } from '../models/coach.ts';

const review: Coach['review'] = async (words, game, onProgress) =>
  finish(createReviewer(words)(game, onProgress));

expose(review);
