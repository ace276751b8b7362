import { countOf } from '../grammar.ts';

/** Wordle's card on the new tab. */
export const wordleCardMessages = {
  lost: 'Not solved',
  won: (guesses: number): string => `Solved in ${countOf(guesses, 'guess', 'guesses')}`,
  begun: (used: number, most: number): string => `${used} of ${most} guesses used`,
};
