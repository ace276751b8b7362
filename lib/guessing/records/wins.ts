import { Count, listOf } from '../../storage/fields.ts';
import type { WordFields } from './fields.ts';

const COUNTS = 6;

/** Wins by number of guesses, up to the most that a format tells apart. */
export const Wins = listOf(Count, COUNTS);

export const noWins = (): number[] => Array(COUNTS).fill(0);

/** The number of guesses that a place in the list of wins stands for. */
export const guessesAt = ({ mostGuesses }: WordFields, index: number): number =>
  mostGuesses - COUNTS + 1 + index;

/** The place of a win in that list. An evasive game may lie beyond either end. */
export const placeOfWin = (fields: WordFields, guesses: number): number =>
  Math.min(Math.max(0, guesses - guessesAt(fields, 0)), COUNTS - 1);
