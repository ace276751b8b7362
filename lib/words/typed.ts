import { letterFrom } from '../languages/english.ts';

/** A word typed into a field, in lower case and without accents, spaces, hyphens or apostrophes. */
export function plainWord(text: string): string {
  return [...text.normalize('NFC').replace(/[\s'’-]/g, '')]
    .map((one) => letterFrom(one) ?? one)
    .join('');
}

/** Why a plain word is not made of so many letters from A to Z. */
export function lengthProblem(word: string, shortest: number, longest: number): string | undefined {
  if (!word) return 'A word is needed here.';
  const stranger = /[^a-z]/u.exec(word)?.[0];
  if (stranger) return `“${stranger}” is not a letter from A to Z.`;
  const fits = word.length >= shortest && word.length <= longest;
  return fits ? undefined : `It has ${word.length} letters, and needs ${shortest} to ${longest}.`;
}
