import type { Language } from './language.ts';

/** A word typed into a field, in the language's letters and without spaces, hyphens or apostrophes. */
export function plainWord(language: Language, text: string): string {
  // Most words are plain already, and a site's list can have 50,000.
  if (/^[a-z]*$/.test(text)) return text;
  return [...text.normalize('NFC').replace(/[\s'’-]/g, '')]
    .map((one) => language.letterFrom(one) ?? one)
    .join('');
}

export const firstNonLetter = ({ alphabet }: Language, word: string): string | undefined =>
  [...word].find((character) => !alphabet.includes(character));

export type WordProblem =
  | { code: 'no-word' }
  | { code: 'not-a-letter'; character: string }
  | { code: 'wrong-length'; length: number; shortest: number; longest: number };

/** Why a plain word is not made of so many letters of the language. */
export function wordProblem(
  language: Language,
  word: string,
  shortest: number,
  longest: number,
): WordProblem | undefined {
  if (!word) return { code: 'no-word' };
  const character = firstNonLetter(language, word);
  if (character) return { code: 'not-a-letter', character };
  const { length } = word;
  if (length < shortest || length > longest)
    return { code: 'wrong-length', length, shortest, longest };
}

/** The word in pasted text, less the spaces, quotes and punctuation that were copied with it. */
export function wordFrom(language: Language, text: string): string | undefined {
  const core = /^[^\p{L}\p{N}]*([\p{L}\p{M}]+)[^\p{L}\p{N}]*$/u.exec(text.slice(0, 200))?.[1];
  const letters = [...(core ?? '').normalize('NFKC')].map(language.letterFrom);
  return core && letters.every(Boolean) ? letters.join('') : undefined;
}
