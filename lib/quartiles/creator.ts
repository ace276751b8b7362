import { letterFrom } from '../wordle/letters.ts';
import type { Lexicon } from './lexicon.ts';

const SHORTEST = 8;
const LONGEST = 16;

/** A typed word in plain letters, and why it cannot be one of a board's five. */
export type Entry = { word: string; problem?: string };

function problemWith(
  word: string,
  earlier: readonly string[],
  lexicon: Lexicon,
): string | undefined {
  if (!word) return 'A word is needed here.';
  const stranger = /[^a-z]/u.exec(word)?.[0];
  if (stranger) return `“${stranger}” is not a letter from A to Z.`;
  if (word.length < SHORTEST || word.length > LONGEST) {
    return `It has ${word.length} letters. Four tiles take ${SHORTEST} to ${LONGEST}.`;
  }
  if (earlier.includes(word)) return 'This word is already on the board.';
  return lexicon.offensive.includes(word) ? 'This word is offensive to many players.' : undefined;
}

/** Checks what an author typed. Accents, spaces, hyphens and apostrophes are dropped. */
export function checkEntries(typed: readonly string[], lexicon: Lexicon): Entry[] {
  const words = typed.map((text) =>
    [...text.normalize('NFC').replace(/[\s'’-]/g, '')]
      .map((one) => letterFrom(one) ?? one)
      .join(''),
  );
  return words.map((word, index) => ({
    word,
    problem: problemWith(word, words.slice(0, index), lexicon),
  }));
}
