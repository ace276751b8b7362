import coded from '../../data/offensive.json';
import { hasCodedWord } from './front-coding.ts';
import type { Language } from './languages/language.ts';
import { loadCodedOffensive } from './word-lists.ts';

/** Whether a word is a slur or so coarse that no author may put it in a puzzle. */
export const isOffensive = (word: string): boolean => hasCodedWord(coded, word);

/** Tells which words of a language no challenge may have. */
export async function loadOffenceCheck({ tag }: Language): Promise<(word: string) => boolean> {
  if (tag === 'en') return isOffensive;
  const coded = await loadCodedOffensive(tag);
  return (word) => hasCodedWord(coded, word);
}
