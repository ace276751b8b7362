import { ENGLISH } from '../../../words/languages/english.ts';
import { plainWord, type WordProblem, wordProblem } from '../../../words/languages/typed.ts';
import { isOffensive } from '../../../words/offensive.ts';

const SHORTEST = 8;
const LONGEST = 16;

export type EntryProblem = WordProblem | { code: 'repeated' } | { code: 'offensive' };

/** A typed word in plain letters, and why it cannot be one of a board's five. */
export type Entry = { word: string; problem?: EntryProblem };

function problemWith(word: string, earlier: readonly string[]): EntryProblem | undefined {
  const problem = wordProblem(ENGLISH, word, SHORTEST, LONGEST);
  if (problem) return problem;
  if (earlier.includes(word)) return { code: 'repeated' };
  if (isOffensive(word)) return { code: 'offensive' };
}

/** Checks what an author typed. */
export function checkEntries(typed: readonly string[]): Entry[] {
  const words = typed.map((text) => plainWord(ENGLISH, text));
  return words.map((word, index) => ({
    word,
    problem: problemWith(word, words.slice(0, index)),
  }));
}
