import type { Language } from './language.ts';

/** The word in pasted text, less the spaces, quotes and punctuation that were copied with it. */
export function wordFrom(language: Language, text: string): string | undefined {
  const core = /^[^\p{L}\p{N}]*([\p{L}\p{M}]+)[^\p{L}\p{N}]*$/u.exec(text.slice(0, 200))?.[1];
  const letters = [...(core ?? '').normalize('NFKC')].map(language.letterFrom);
  return core && letters.every(Boolean) ? letters.join('') : undefined;
}
