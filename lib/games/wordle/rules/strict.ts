import { evaluate } from '../../../guessing/evaluate.ts';
import type { Game } from '../../../guessing/game.ts';

/**
 * Whether a game was begun in strict mode and has kept to it. The guesses are checked, since an
 * older build may have played on by the rules of hard mode.
 */
export const isStrictGame = ({ secret, guesses, hard }: Game, wasBegunSo: boolean): boolean =>
  wasBegunSo &&
  hard &&
  guesses.every((guess, index) =>
    guesses
      .slice(0, index)
      .every((earlier) => `${evaluate(guess, earlier)}` === `${evaluate(secret, earlier)}`),
  );
