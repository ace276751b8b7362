import type { Evaluation } from '../guessing/evaluate.ts';

/** Which game is on the board. `number` is a daily's, played for real or as practice. */
export type Origin = {
  mode: 'daily' | 'practice' | 'unlimited' | 'theme' | 'single';
  number: number | null;
};

/** `over` is true for a game that had already ended. */
export type ReadyDetail = Origin & { over: boolean };

/** `row` counts from 1. */
export type GuessDetail = Origin & { guess: string; evaluations: Evaluation[]; row: number };

export type WordleEndDetail = Origin & {
  /** False if the secret was revealed, even if it was then typed. */
  won: boolean;
  secret: string;
  guesses: string[];
  seconds: number;
  hints: number;
  revealed: boolean;
};

/** `score` and `rank` are the board's, with this word and any bonus. */
export type WordDetail = Origin & {
  word: string;
  tiles: string[];
  points: number;
  score: number;
  rank: string;
};

export type QuartilesEndDetail = Origin & {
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

export type WordleDetails = { ready: ReadyDetail; guess: GuessDetail; end: WordleEndDetail };
export type QuartilesDetails = { ready: ReadyDetail; word: WordDetail; end: QuartilesEndDetail };

export type Emit<Details> = <Type extends keyof Details & string>(
  type: Type,
  detail: Details[Type],
) => void;
