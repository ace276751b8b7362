import { frontDecode } from './front-coding.ts';
import { ENGLISH } from './languages/english.ts';
import type { Language } from './languages/language.ts';
import { loadCodedWords } from './word-lists.ts';

export type Words = { answers: readonly string[]; guesses: readonly string[] };

/** The secrets and the real words of one length, sorted and lower case. Guesses include answers. */
export async function loadWordsIn(language: Language, length: number): Promise<Words> {
  const { answers, guesses } = await loadCodedWords(language, length);
  return { answers: frontDecode(answers), guesses: frontDecode(guesses) };
}

export const loadWords = (length: number): Promise<Words> => loadWordsIn(ENGLISH, length);
