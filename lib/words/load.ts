import { frontDecode } from './front-coding.ts';

export type Words = { answers: readonly string[]; guesses: readonly string[] };

/** The secrets and the real words of one length, sorted and lower case. Guesses include answers. */
export async function loadWords(length: number): Promise<Words> {
  if (length !== 5) {
    throw new RangeError(`There is no word list for length ${length}. The available length is 5.`);
  }
  const { default: coded } = await import('../../data/words/5.json');
  return { answers: frontDecode(coded.answers), guesses: frontDecode(coded.guesses) };
}
