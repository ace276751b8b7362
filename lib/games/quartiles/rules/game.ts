import type { Day } from '../../../calendar/day.ts';
import { type Puzzle, scoreOf } from './puzzle.ts';

/** A game is its puzzle and what the player did. The score and the rank are computed from it. */
export type Game = Puzzle & {
  /** Sorted, so that two copies with the same words are the same. */
  found: string[];
  /** Each hint taken, as "word:step". */
  hints: string[];
  gaveUp: boolean;
  /** The local days of the first and the latest play. */
  days?: [first: Day, last: Day];
};

/** The score that each rank takes. Ranks count from 1, and 0 is for a board that has not been played. */
export const RANK_SCORES = [0, 25, 50, 70, 85, 100, Infinity];
export const EXPERT = 6;
/** It takes every word, whatever they score. */
export const PERFECT = 7;

export const newGame = (puzzle: Puzzle): Game => ({
  ...puzzle,
  found: [],
  hints: [],
  gaveUp: false,
});

export const isOver = (game: Game): boolean =>
  game.gaveUp || game.found.length === game.words.length;

export function rankOf(game: Game): number {
  if (game.found.length === game.words.length) return PERFECT;
  if (game.found.length === 0 && !game.gaveUp) return 0;
  const score = scoreOf(game.found, game.tiles);
  return RANK_SCORES.filter((needed) => score >= needed).length;
}

/** The board is won, at Expert, or given up. Play may go on after a win. */
export const isDecided = (game: Game): boolean => game.gaveUp || rankOf(game) >= EXPERT;
