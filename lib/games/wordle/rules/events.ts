import type { Evaluation } from '../../../guessing/evaluate.ts';
import type { Origin, ReadyDetail } from '../../../widget/events.ts';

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

export type WordleDetails = { ready: ReadyDetail; guess: GuessDetail; end: WordleEndDetail };
