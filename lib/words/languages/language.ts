import type { LanguageTag } from './tags.ts';

/** A language of words. Its words and letters are lower case everywhere but on screen. */
export type Language = {
  /** Its BCP 47 tag. */
  tag: LanguageTag;
  alphabet: string;
  /** The letters as its usual keyboard has them. */
  keyRows: readonly string[];
  /** The letter of the alphabet that a typed character stands for, if any. A ligature gives two. */
  letterFrom(character: string): string | undefined;
  /** A word or a letter as the player sees it. */
  display(word: string): string;
  /** The lengths that it has word lists for, in `word-lists.ts`. */
  listedLengths: readonly number[];
};

/** A word in capitals, letter for letter: `toUpperCase` alone would turn ß into SS. */
export const capitals = (word: string): string => word.replaceAll('ß', 'ẞ').toUpperCase();
