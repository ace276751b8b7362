import { hasCodedWord } from './front-coding.ts';
import type { Language } from './languages/language.ts';
import { loadCodedUnsuitable } from './languages/word-lists.ts';
import { isOffensive } from './offensive.ts';

/** Tells which words of a language no challenge may have. */
export async function loadOffenceCheck({ tag }: Language): Promise<(word: string) => boolean> {
  if (tag === 'en') return isOffensive;
  const coded = await loadCodedUnsuitable(tag);
  return (word) => hasCodedWord(coded, word);
}
