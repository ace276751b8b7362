import { evaluate, type Row } from '../../../guessing/evaluate.ts';

export const MAX_GUESSES = 6;
/** The daily's length, and Unlimited's unless the player picks another. */
export const WORD_LENGTH = 5;
export const WORD_LENGTHS = [4, 5, 6, 7, 8];

/** A game is only what the player did. Colours and results are computed from it. */
export type Game = {
  secret: string;
  guesses: string[];
  /** Every guess so far was made in hard mode. */
  hard: boolean;
  revealed: boolean;
  /** For each hint taken, the number of guesses made before it. */
  hints: number[];
  /** Milliseconds on the timer. */
  elapsed: number;
};

export type Outcome = 'won' | 'lost';

export function newGame(secret: string, hard: boolean): Game {
  return { secret, guesses: [], hard, revealed: false, hints: [], elapsed: 0 };
}

export const isSolved = (game: Game): boolean => game.guesses.at(-1) === game.secret;

/** No more guesses can be made. */
export const isOver = (game: Game): boolean => isSolved(game) || game.guesses.length >= MAX_GUESSES;

/** What the game counts as. A revealed game is lost at once, although play may go on. */
export function outcomeOf(game: Game): Outcome | undefined {
  if (game.revealed) return 'lost';
  if (isSolved(game)) return 'won';
  return isOver(game) ? 'lost' : undefined;
}

export function rowsOf({ secret, guesses }: Game): Row[] {
  return guesses.map((guess) => ({ guess, evaluations: evaluate(secret, guess) }));
}

/** It has guesses in it, and room for more. */
export function isUnderway(game: Game | undefined): boolean {
  return game !== undefined && game.guesses.length > 0 && !isOver(game);
}

export const secondsOf = (game: Game): number => Math.max(1, Math.floor(game.elapsed / 1000));
