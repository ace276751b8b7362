import { type QuadReview, reviewQuad } from '../../../lib/games/quad/rules/review.ts';
import { type Game, isSolved } from '../../../lib/guessing/game.ts';
import type { Play } from '../../../lib/guessing/model/play.ts';
import { coachWork } from '../../guessing/coach-work.ts';

const useWork = coachWork(reviewQuad);

export const useReview = (
  { language }: Pick<Play, 'language'>,
  { secret, guesses }: Game,
  isAsked: boolean,
): QuadReview | undefined => useWork(language, { secret, guesses }, isAsked);

/** How many guesses a game took, or X for one that was not solved. */
export const countOfGuesses = (secret: string, guesses: string[]): string =>
  isSolved({ secret, guesses }) ? String(guesses.length) : 'X';
