import type { Language } from './languages/language.ts';

/** A secret as it is written, with the accents that play drops. Any other word comes back as it is. */
export async function loadSpelling({ tag }: Language, word: string): Promise<string> {
  if (tag === 'en') return word;
  const spellings: { default: Record<string, string> } = await import(
    `../../data/languages/${tag}/spellings.json`
  );
  return new Map(Object.entries(spellings.default)).get(word) ?? word;
}
