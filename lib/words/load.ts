import { WORD_LENGTHS } from '../wordle/game.ts';
import { frontDecode } from './front-coding.ts';

export type Words = { answers: readonly string[]; guesses: readonly string[] };

export async function loadList(length: number, name: keyof Words): Promise<string[]> {
  if (!WORD_LENGTHS.includes(length)) {
    throw new RangeError(`There is no word list for length ${length}. The lengths are 4 to 8.`);
  }
  const file: { default: Record<keyof Words, string> } = await import(
    `../../data/words/${length}.json`
  );
  return frontDecode(file.default[name]);
}

/** The secrets and the real words of one length, sorted and lower case. Guesses include answers. */
export async function loadWords(length: number): Promise<Words> {
  return { answers: await loadList(length, 'answers'), guesses: await loadList(length, 'guesses') };
}
