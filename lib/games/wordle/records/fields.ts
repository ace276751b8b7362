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
/** The limits of the kinds for a site's own words and for other languages. They too stay as they are. */
export const WIDE_WORD_FIELDS: WordFields = {
  Word: textLike(/^\p{Ll}{3,12}$/u),
  HalfTyped: textLike(/^\p{Ll}{0,12}$/u),
  WordLength: textLike(/^([3-9]|1[0-2])$/),
};
/** Wins in one guess, in two, and so on. */
export const Wins = listOf(Count, MOST_STORED_GUESSES);

export const noWins = (): number[] => Array(MOST_STORED_GUESSES).fill(0);
