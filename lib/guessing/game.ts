import { evaluate, type Row } from './evaluate.ts';

/** The length of a daily's words. */
export const WORD_LENGTH = 5;

/** A game is only what the player did. Colours and results are computed from it. */
export type Game = {
  /** The word of each board, apart by spaces. */
  secret: string;
  guesses: string[];
  /** Every guess so far was made in hard mode. */
  hard: boolean;
  revealed: boolean;
  /** For each hint taken, the number of guesses made before it. */
  hints: number[];
  /** Milliseconds on the timer. */
  elapsed: number;
  /** In an evasive game, the words still possible. Its `secret` is any of them: all give the same colours. */
  candidates?: string[];
};

export type Outcome = 'won' | 'lost';

export function newGame(secret: string, hard: boolean): Game {
  return { secret, guesses: [], hard, revealed: false, hints: [], elapsed: 0 };
}

export const secretsIn = (secret: string): string[] => secret.split(' ');

export const lengthOf = (secret: string): number => `${secret} `.indexOf(' ');

/** Six for one board, and one more for each further board. */
export const guessesFor = (boards: number): number => boards + 5;

export const mostGuessesIn = ({ secret, candidates }: Game): number =>
  candidates ? Infinity : guessesFor(secretsIn(secret).length);

export const isSolved = ({ secret, guesses }: Pick<Game, 'secret' | 'guesses'>): boolean =>
  secretsIn(secret).every((word) => guesses.includes(word));

/** No more guesses can be made. */
export const isOver = (game: Game): boolean =>
  isSolved(game) || game.guesses.length >= mostGuessesIn(game);

/** What the game counts as. A revealed game is lost at once, although play may go on. */
export function outcomeOf(game: Game): Outcome | undefined {
  if (game.revealed) return 'lost';
  if (isSolved(game)) return 'won';
  return isOver(game) ? 'lost' : undefined;
}

/** The rows of one word's board, which takes no more guesses once it is solved. */
export function rowsOf({ secret, guesses }: Pick<Game, 'secret' | 'guesses'>): Row[] {
  return guesses
    .slice(0, guesses.indexOf(secret) + 1 || undefined)
    .map((guess) => ({ guess, evaluations: evaluate(secret, guess) }));
}

export const boardsOf = ({ secret, guesses }: Pick<Game, 'secret' | 'guesses'>): Row[][] =>
  secretsIn(secret).map((word) => rowsOf({ secret: word, guesses }));

export const isBoardSolved = (rows: readonly Row[]): boolean =>
  !!rows.at(-1)?.evaluations.every((state) => state === 'correct');

/** The player has done something in it. */
export const isPlayed = ({ guesses, hints, revealed }: Game): boolean =>
  guesses.length + hints.length > 0 || revealed;

/** It has guesses in it, and room for more. */
export function isUnderway(game: Game | undefined): boolean {
  return game !== undefined && game.guesses.length > 0 && !isOver(game);
}

export const secondsOf = (game: Game): number => Math.max(1, Math.floor(game.elapsed / 1000));

/** The rule that a game's guesses keep to. */
export type Difficulty = 'normal' | 'hard' | 'strict';

export const difficultyOf = ({ hard, strict }: { hard: boolean; strict?: boolean }): Difficulty =>
  strict ? 'strict' : hard ? 'hard' : 'normal';

export type Ending = {
  /** False if the game was revealed, even if it was then solved. */
  won: boolean;
  guesses: string[];
  seconds: number;
  revealed: boolean;
};
