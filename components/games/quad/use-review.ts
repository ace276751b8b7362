import { useCallback } from 'preact/hooks';
import type { QuadReview } from '../../../lib/games/quad/rules/review.ts';
import { reviewQuad } from '../../../lib/games/quad/rules/review.ts';
import type { Game } from '../../../lib/guessing/game.ts';
import { isSolved } from '../../../lib/guessing/game.ts';
import type { Play } from '../../../lib/guessing/model/play.ts';
import type { Words } from '../../../lib/words/load.ts';
import { useCoachWork } from '../../shared/guessing/use-coach-work.ts';

export function useReview(
  { language }: Play,
  game: Game,
  isAsked: boolean,
): QuadReview | undefined {
  const [secret, guesses] = [game.secret, game.guesses.join()];
  const work = useCallback(
    (words: Words) => reviewQuad(words, { secret, guesses: guesses.split(',') }),
    [secret, guesses],
  );
  return useCoachWork(language, secret, work, isAsked);
}

/** How many guesses a game took, or X for one that was not solved. */
export const countOfGuesses = (secret: string, guesses: string[]): string =>
  isSolved({ secret, guesses }) ? String(guesses.length) : 'X';
