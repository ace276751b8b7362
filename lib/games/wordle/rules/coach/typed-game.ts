import { evaluate } from '../../../../guessing/evaluate.ts';
import { hardModeViolation } from '../../../../guessing/hard-mode.ts';
import type { Played } from '../../../../guessing/solver/review.ts';
import { ENGLISH } from '../../../../languages/english.ts';
import { firstNonLetter, plainWord } from '../../../../languages/typed.ts';
import { typedWordMessages } from '../../../../messages/en/typed-words.ts';
import { MAX_GUESSES } from '../game.ts';
import { secretProblem } from '../secret.ts';

const upper = (word: string): string => word.slice(0, 20).toUpperCase();

function problemWith({ secret, guesses, hard }: Played): string | undefined {
  const aboutSecret = secretProblem(secret);
  if (aboutSecret) return `The answer: ${typedWordMessages.wordProblem(aboutSecret)}`;
  if (guesses.length === 0) return 'Type at least one guess.';
  if (guesses.length > MAX_GUESSES)
    return `There are ${guesses.length} guesses, but a game has at most ${MAX_GUESSES}.`;
  for (const [index, guess] of guesses.entries()) {
    const name = `Guess ${index + 1}, ${upper(guess)},`;
    const stranger = firstNonLetter(ENGLISH, guess);
    if (stranger) return `${name} has “${stranger}”, which is not a letter from A to Z.`;
    if (guess.length !== secret.length)
      return `${name} has ${guess.length} letters, but the answer has ${secret.length}.`;
    const earlier = guesses.slice(0, index);
    if (earlier.includes(secret)) return `${name} comes after the answer was found.`;
    const slip =
      hard &&
      hardModeViolation(
        earlier.map((one) => ({ guess: one, evaluations: evaluate(secret, one) })),
        guess,
      );
    if (slip) return `${name} breaks hard mode: ${slip.message}.`;
  }
}

/** A game played elsewhere, or why it cannot have happened. Guesses may be a numbered list. */
export function parseTypedGame(
  answer: string,
  typed: string,
  hard: boolean,
): Played | { problem: string } {
  const guesses = typed
    .split(/[\s,;]+/)
    .map((word) => plainWord(ENGLISH, word.replace(/^\d+[.):]?/, '')))
    .filter(Boolean);
  const game = { secret: plainWord(ENGLISH, answer), guesses, hard };
  const problem = problemWith(game);
  return problem ? { problem } : game;
}
