import type * as v from 'valibot';
import { Count, listOf, textLike } from '../../../storage/fields.ts';

/** The fields that say which words a version of the records can hold. */
export type WordFields = Record<'Word' | 'HalfTyped' | 'WordLength', v.GenericSchema<string>>;

// The limits of version 1 of these formats. They stay as they are, whatever the rules become.
export const MOST_STORED_GUESSES = 6;
export const FIRST_WORD_FIELDS: WordFields = {
  Word: textLike(/^[a-z]{4,8}$/),
  HalfTyped: textLike(/^[a-z]{0,8}$/),
  WordLength: textLike(/^[4-8]$/),
};
/** Wins in one guess, in two, and so on. */
export const Wins = listOf(Count, MOST_STORED_GUESSES);

export const noWins = (): number[] => Array(MOST_STORED_GUESSES).fill(0);
