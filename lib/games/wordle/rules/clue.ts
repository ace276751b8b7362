import type { Language } from '../../../words/languages/language.ts';
import { plainWord } from '../../../words/languages/typed.ts';

/** From this length, a longer word that starts with it gives it away too, as VOLCANOES does. */
const STEM = 4;

/** A clue with its word blanked. Spelling lists often come with a sentence that uses the word. */
export function clueWithout(language: Language, word: string, clue: string): string {
  if (!word || !plainWord(language, clue).includes(word)) return clue.trim();
  const givesAway = (part: string): boolean =>
    word.length < STEM ? part === word : part.startsWith(word);
  return clue.trim().replace(/[\p{L}\p{M}'’-]+/gu, (written) => {
    const parts = [written, ...written.split(/['’-]/)].map((part) => plainWord(language, part));
    return parts.some(givesAway) ? '___' : written;
  });
}
