import { countOf } from '../grammar.ts';

/** Wordle's hints, once they are taken. */
export const wordleHintMessages = {
  catalogName: 'wordleHint' as const,
  left: (count: number): string => `${countOf(count, 'word is', 'words are')} left.`,
  leftBefore: (guess: number, count: number): string =>
    `Before guess ${guess}: ${countOf(count, 'word')} left.`,
  letter: (letter: string): string => `The word has the letter ${letter}.`,
  place: (place: number, letter: string): string => `Letter ${place} is ${letter}.`,
};
