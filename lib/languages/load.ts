import { ENGLISH } from './english.ts';
import type { Language } from './language.ts';
import type { LanguageTag } from './tags.ts';

const LOADERS: Record<LanguageTag, () => Promise<Language>> = {
  en: async () => ENGLISH,
  es: async () => (await import('./spanish.ts')).SPANISH,
  fr: async () => (await import('./french.ts')).FRENCH,
  de: async () => (await import('./german.ts')).GERMAN,
  pt: async () => (await import('./portuguese.ts')).PORTUGUESE,
  it: async () => (await import('./italian.ts')).ITALIAN,
  nl: async () => (await import('./dutch.ts')).DUTCH,
};

/** Loads one language's letters and keys, and none of its words. */
export const loadLanguage = (tag: LanguageTag): Promise<Language> => LOADERS[tag]();
