import { ENGLISH } from '../../../languages/english.ts';
import { plainWord, wordProblem } from '../../../languages/typed.ts';
import { typedWordMessages } from '../../../messages/en/typed-words.ts';
import { isOffensive } from '../../../words/offensive.ts';

const SHORTEST = 8;
const LONGEST = 16;

/** A typed word in plain letters, and why it cannot be one of a board's five. */
export type Entry = { word: string; problem?: string };

function problemWith(word: string, earlier: readonly string[]): string | undefined {
  const problem = wordProblem(ENGLISH, word, SHORTEST, LONGEST);
  if (problem) return typedWordMessages.wordProblem(problem);
  if (earlier.includes(word)) return 'This word is already on the board.';
  return isOffensive(word) ? 'This word is offensive to many players.' : undefined;
}

/** Checks what an author typed. */
export function checkEntries(typed: readonly string[]): Entry[] {
  const words = typed.map((text) => plainWord(ENGLISH, text));
  return words.map((word, index) => ({
    word,
    problem: problemWith(word, words.slice(0, index)),
  }));
}
