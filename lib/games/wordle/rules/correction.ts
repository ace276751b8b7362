import { closestMatch } from 'leven';
import { type Game, isSolved, newGame, outcomeOf } from '../../../guessing/game.ts';

/** The most letters that a correction changes. Any more, and it is another word. */
const MOST_EDITS = 2;

/** The word of the list that a word which has left it was corrected to, if there is one. */
export const correctionIn = (words: readonly string[], secret: string): string | undefined =>
  closestMatch(secret, words, { maxDistance: MOST_EDITS });

/**
 * A game that has not been won, with another secret. Its guesses stay if they fit the board, and one
 * that was the new secret all along wins.
 */
export function corrected(game: Game, secret: string): Game | undefined {
  if (isSolved(game)) return;
  if (secret.length !== game.secret.length)
    return outcomeOf(game) ? undefined : newGame(secret, game.hard);
  const guesses = game.guesses.slice(0, game.guesses.indexOf(secret) + 1 || undefined);
  return { ...game, secret, guesses, hints: game.hints.filter((row) => row <= guesses.length) };
}
