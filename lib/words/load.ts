import { frontDecode } from './front-coding.ts';
import { type PackedWords, wordsOf } from './packed.ts';

export type Words = { answers: readonly string[]; guesses: readonly string[] };
type PackedLists = { answers: PackedWords; guesses: PackedWords };

export async function loadLists(length: number): Promise<PackedLists> {
  if (length !== 5) {
    throw new RangeError(`There is no word list for length ${length}. The available length is 5.`);
  }
  const { default: coded } = await import('../../data/words/5.json');
  return {
    answers: frontDecode(coded.answers, length),
    guesses: frontDecode(coded.guesses, length),
  };
}

/** The secrets and the real words of one length, sorted and lower case. Guesses include answers. */
export async function loadWords(length: number): Promise<Words> {
  const { answers, guesses } = await loadLists(length);
  return { answers: wordsOf(answers), guesses: wordsOf(guesses) };
}
