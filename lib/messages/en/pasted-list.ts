import { countOf, quoted } from './grammar.ts';

const at = (line: number, text: string): string => `Line ${line}, ${quoted(text, 40)}`;

/** What the embed page understood in a pasted list. */
export const pastedListMessages = {
  catalogName: 'pastedList' as const,
  problem: (line: number, text: string, problem: string): string => `${at(line, text)}: ${problem}`,
  question: (line: number, text: string): string => `${at(line, text)}: is this one word?`,
  join: 'One word',
  split: (count: number): string => `${count} separate words`,
  skip: 'Leave it out',
  joinAll: 'Each is one word',
  splitAll: 'All are separate words',
  heading: (line: number, text: string): string => `${at(line, text)}, is set aside as a heading.`,
  leftOut: (line: number, text: string): string => `${at(line, text)}, is left out.`,
  keep: 'Put it in the list',
  askAgain: 'Undo my answers',
  moreProblems: (count: number): string => `And ${countOf(count, 'more problem')}.`,
  table: 'The words as they were understood',
  number: 'No.',
  word: 'Word',
  clue: 'Clue',
  firstRows: (shown: number, count: number): string =>
    `These are the first ${shown} of ${countOf(count, 'word')}.`,
};
