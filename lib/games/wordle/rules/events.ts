import type { Origin, ReadyDetail } from '../../../embed/events.ts';
import type { Ending } from '../../../guessing/game.ts';
import type { Evaluation } from '../../../tiles.ts';

/** `row` counts from 1. */
export type GuessDetail = Origin & { guess: string; evaluations: Evaluation[]; row: number };

export type WordleEndDetail = Origin & Ending & { secret: string; hints: number };

export type WordleDetails = { ready: ReadyDetail; guess: GuessDetail; end: WordleEndDetail };
