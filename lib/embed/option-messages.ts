import { shortened } from '../messages/format.ts';
import { inEnglish } from '../messages/messages.ts';
import type { WordProblem } from '../words/languages/typed.ts';
import { wordProblemText } from '../words/languages/wording.ts';

const quote = (text: string): string => `“${shortened(text, 24)}”`;

const CODE_CONTENTS: Partial<Record<string, string>> = {
  w: 'a Wordle challenge',
  q: 'a Quartiles board',
};

/** For a site's owner. These are the `message` of the released `error` event, so they stay English. */
export const optionMessages = {
  links: inEnglish('link'),
  words: {
    wordProblem: (problem: WordProblem): string => wordProblemText(inEnglish, problem),
    captionProblem: inEnglish('typedWord').captionProblem,
  },
  invalid: (option: string, problem: string): string => `“${option}” is not valid. ${problem}`,
  notOneOf: (text: string, allowed: readonly string[]): string =>
    `${quote(text)} is not one of: ${allowed.join(', ')}.`,
  otherGamesCode: (prefix: string): string =>
    `This code is for ${CODE_CONTENTS[prefix] ?? 'another game'}.`,
  badWord: (number: number, text: string, problem: string): string =>
    `Word ${number} is ${quote(text)}. ${problem}`,

  emptyList: 'The list is empty.',
  tooManyWords: (count: number, limit: number): string =>
    `It has ${count.toLocaleString('en')} words, and the limit is ${limit.toLocaleString('en')}.`,
  notClues: 'It needs JSON in the form {"planet": "It circles a star"}.',
  badClue: (word: string, problem: string): string =>
    `The clue for ${quote(word)} is too long. ${problem}`,
  tooManyDays: (limit: number): string => `The limit is ${limit.toLocaleString('en')} days.`,
  notFromOneTo: (last: number): string => `It needs a whole number from 1 to ${last}.`,
  notAWholeNumber: 'It needs a whole number.',
  needsStart: 'It needs a start date.',
  notADate: (text: string): string => `${quote(text)} is not a date in the form 2027-01-31.`,
  secretAndList: 'A game has either a secret or a list of words.',
  needsList: 'It needs a list of words.',
  otherLength: (wanted: string, lengths: number[]): string =>
    `It is ${wanted.slice(0, 24)}, but your own words have ${lengths.join(', ')} letters.`,
  dailyLength: 'Daily has 5 letters, unless you give your own words.',

  quadCount: (count: number): string => `It needs 4 words, and this list has ${count}.`,
  twice: 'It is in the list twice.',
  wordCount: (needed: number, count: number): string =>
    `A board needs ${needed} words, and this list has ${count}.`,
};
