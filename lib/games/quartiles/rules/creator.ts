import { isOffensive } from '../../../words/offensive.ts';
import { lengthProblem, plainWord } from '../../../words/typed.ts';

const SHORTEST = 8;
const LONGEST = 16;

/** A typed word in plain letters, and why it cannot be one of a board's five. */
export type Entry = { word: string; problem?: string };

function problemWith(word: string, earlier: readonly string[]): string | undefined {
  const problem = lengthProblem(word, SHORTEST, LONGEST);
  if (problem) return problem;
  if (earlier.includes(word)) return 'This word is already on the board.';
  return isOffensive(word) ? 'This word is offensive to many players.' : undefined;
}

/** Checks what an author typed. */
export function checkEntries(typed: readonly string[]): Entry[] {
  const words = typed.map(plainWord);
  return words.map((word, index) => ({
    word,
    problem: problemWith(word, words.slice(0, index)),
  }));
}
