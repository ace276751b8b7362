import type { Origin, ReadyDetail } from '../../../embed/events.ts';
import type { Ending } from '../../../guessing/game.ts';
import type { Evaluation } from '../../../tiles.ts';

/** `row` counts from 1. The lists have an entry for each board. */
export type QuadGuessDetail = Origin & {
  guess: string;
  row: number;
  /** Null for a board that was solved before this guess. */
  evaluations: (Evaluation[] | null)[];
  solved: boolean[];
};

export type QuadEndDetail = Origin & Ending & { secrets: string[]; solved: boolean[] };

export type QuadDetails = { ready: ReadyDetail; guess: QuadGuessDetail; end: QuadEndDetail };
