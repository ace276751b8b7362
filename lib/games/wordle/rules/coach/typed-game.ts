import { evaluate } from '../../../../guessing/evaluate.ts';
import { guessesFor } from '../../../../guessing/game.ts';
import { type IgnoredClue, ignoredClue } from '../../../../guessing/hard-mode.ts';
import type { Played } from '../../../../guessing/solver/review.ts';
import type { Language } from '../../../../words/languages/language.ts';
import { firstNonLetter, plainWord, type WordProblem } from '../../../../words/languages/typed.ts';
import { secretProblem } from '../secret.ts';

type GuessProblem =
  | { code: 'not-a-letter'; character: string }
  | { code: 'wrong-length'; length: number; wanted: number }
  | { code: 'after-answer' }
  | { code: 'ignores-clue'; clue: IgnoredClue; letter: string };

/** `number` counts from 1. `shown` and `letter` are as the player sees them. */
export type TypedGameProblem =
  | { code: 'bad-answer'; cause: WordProblem }
  | { code: 'no-guesses' }
  | { code: 'too-many-guesses'; count: number; most: number }
  | (GuessProblem & { number: number; shown: string });

function problemWithGuess(
  language: Language,
  { secret, guesses: earlier, hard }: Played,
  guess: string,
): GuessProblem | undefined {
  const character = firstNonLetter(language, guess);
  if (character) return { code: 'not-a-letter', character };
  if (guess.length !== secret.length)
    return { code: 'wrong-length', length: guess.length, wanted: secret.length };
  if (earlier.includes(secret)) return { code: 'after-answer' };
  const rows = earlier.map((one) => ({ guess: one, evaluations: evaluate(secret, one) }));
  const clue = hard && ignoredClue(rows, guess);
  if (clue) return { code: 'ignores-clue', clue, letter: language.display(clue.letter) };
}

function problemWith(language: Language, game: Played): TypedGameProblem | undefined {
  const { secret, guesses } = game;
  if (guesses.length === 0) return { code: 'no-guesses' };
  const cause = secretProblem(language, secret);
  if (cause) return { code: 'bad-answer', cause };
  if (guesses.length > guessesFor(1))
    return { code: 'too-many-guesses', count: guesses.length, most: guessesFor(1) };
  for (const [index, guess] of guesses.entries()) {
    const problem = problemWithGuess(
      language,
      { ...game, guesses: guesses.slice(0, index) },
      guess,
    );
    if (problem)
      return { ...problem, number: index + 1, shown: language.display(guess.slice(0, 20)) };
  }
}

/**
 * A game played elsewhere, or why it cannot have happened. Guesses may be a numbered list. With no
 * answer given, the last of them is the answer.
 */
export function parseTypedGame(
  language: Language,
  answer: string,
  typed: string,
  hard: boolean,
): Played | { problem: TypedGameProblem } {
  const guesses = typed
    .split(/[\s,;]+/)
    .map((word) => plainWord(language, word.replace(/^\d+[.):]?/, '')))
    .filter(Boolean);
  const game = { secret: plainWord(language, answer) || (guesses.at(-1) ?? ''), guesses, hard };
  const problem = problemWith(language, game);
  return problem ? { problem } : game;
}
