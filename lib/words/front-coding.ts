import type { PackedWords } from './packed.ts';

/**
 * Writes sorted words of one length as the endings in which each differs from the word before,
 * with a capital at each start: abbey, abbot, abhor become "AbbeyOtHor". It halves the download.
 */
export function frontCode(words: readonly string[]): string {
  const endings = words.map((word, index) => {
    const start = [...word].findIndex((letter, at) => letter !== words[index - 1]?.[at]);
    return word.charAt(start).toUpperCase() + word.slice(start + 1);
  });
  return endings.join('');
}

export function frontDecode(coded: string, length: number): PackedWords {
  let word = '';
  const letters = coded.replace(/[A-Z][a-z]*/g, (ending) => {
    word = word.slice(0, length - ending.length) + ending.toLowerCase();
    return word;
  });
  return { length, letters };
}
