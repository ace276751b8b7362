import { WORD_LENGTHS } from '../wordle/game.ts';
import { frontDecode } from './front-coding.ts';

export type Words = { answers: readonly string[]; guesses: readonly string[] };

/** The secrets and the real words of one length, sorted and lower case. Guesses include answers. */
export async function loadWords(length: number): Promise<Words> {
  if (!WORD_LENGTHS.includes(length)) {
    throw new RangeError(`There is no word list for length ${length}. The lengths are 4 to 8.`);
  }
  const { default: coded }: { default: Record<keyof Words, string> } = await import(
    `../../data/words/${length}.json`
  );
  return { answers: frontDecode(coded.answers), guesses: frontDecode(coded.guesses) };
}
