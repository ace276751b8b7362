import { WORD_LENGTHS } from '../games/wordle/rules/game.ts';
import { frontDecode } from './front-coding.ts';

export type Words = { answers: readonly string[]; guesses: readonly string[] };

/** Both lists of one length, front-coded. */
export async function loadCodedWords(length: number): Promise<Record<keyof Words, string>> {
  if (!WORD_LENGTHS.includes(length)) {
    throw new RangeError(`There is no word list for length ${length}. The lengths are 4 to 8.`);
  }
  return (await import(`../../data/words/${length}.json`)).default;
}

/** The secrets and the real words of one length, sorted and lower case. Guesses include answers. */
export async function loadWords(length: number): Promise<Words> {
  const { answers, guesses } = await loadCodedWords(length);
  return { answers: frontDecode(answers), guesses: frontDecode(guesses) };
}
