import { ENGLISH } from '../languages/english.ts';
import { loadCodedWords } from '../languages/word-lists.ts';
import { frontDecode } from './front-coding.ts';

export type Words = { answers: readonly string[]; guesses: readonly string[] };

/** The secrets and the real words of one length, sorted and lower case. Guesses include answers. */
export async function loadWords(length: number): Promise<Words> {
  if (!ENGLISH.listedLengths.includes(length)) {
    throw new RangeError(`There is no word list for length ${length}. The lengths are 4 to 8.`);
  }
  const { answers, guesses } = await loadCodedWords(ENGLISH, length);
  return { answers: frontDecode(answers), guesses: frontDecode(guesses) };
}
