import type { Evaluation } from '../wordle/evaluate.ts';

/** `row` counts from 1. */
export type GuessDetail = { guess: string; evaluations: Evaluation[]; row: number };

export type WordleEndDetail = {
  /** False if the secret was revealed, even if it was then typed. */
  won: boolean;
  secret: string;
  guesses: string[];
  seconds: number;
  hints: number;
  revealed: boolean;
};

/** `score` and `rank` are the board's, with this word and any bonus. */
export type WordDetail = {
  word: string;
  tiles: string[];
  points: number;
  score: number;
  rank: string;
};

export type QuartilesEndDetail = {
  score: number;
  rank: string;
  found: string[];
  /** How many words the board has. */
  total: number;
  hints: number;
  gaveUp: boolean;
};

/** `cause` is the attribute at fault, or `load`. */
export type ErrorDetail = { cause: string; message: string };

export type WordleDetails = { guess: GuessDetail; end: WordleEndDetail };
export type QuartilesDetails = { word: WordDetail; end: QuartilesEndDetail };

export type Emit<Details> = <Type extends keyof Details & string>(
  type: Type,
  detail: Details[Type],
) => void;
