import type { Day } from '../../../calendar/day.ts';
import { type Puzzle, requiredWords, scoreOf } from './puzzle.ts';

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
/** It takes every word but the bonus ones, whatever they score. */
export const PERFECT = 7;

/** A game of a puzzle, or of another game's puzzle, as it is saved. */
export const newGame = ({ tiles, words, title }: Puzzle): Game => ({
  tiles,
  words,
  ...(title && { title }),
  found: [],
  hints: [],
  gaveUp: false,
});

export const withoutTiers = ({ bonus: _bonus, ...game }: Game): Game => game;

export const missingWords = (game: Game): string[] =>
  requiredWords(game).filter((word) => !game.found.includes(word));

/** How many of the required words are found, and how many there are. */
export function countsOf(game: Game): { found: number; all: number } {
  const all = requiredWords(game).length;
  return { found: all - missingWords(game).length, all };
}

/** No more words can be played. */
export const isOver = (game: Game): boolean =>
  game.gaveUp || game.found.length === game.words.length;

/** Nothing more is asked of the player, although bonus words may be left. */
export const isFinished = (game: Game): boolean => game.gaveUp || rankOf(game) === PERFECT;

export function rankOf(game: Game): number {
  if (missingWords(game).length === 0) return PERFECT;
  if (game.found.length === 0 && !game.gaveUp) return 0;
  const score = scoreOf(game.found, game.tiles);
  return RANK_SCORES.filter((needed) => score >= needed).length;
}

/** The board is won, at Expert, or given up. Play may go on after a win. */
export const isDecided = (game: Game): boolean => game.gaveUp || rankOf(game) >= EXPERT;
