import { countOf } from '../grammar.ts';

/** Wordle's part of the embed page. */
export const wordleEmbedMessages = {
  catalogName: 'wordleEmbed' as const,
  puzzles: { secret: 'My word', list: 'My list' },
  secret: 'A word of 3 to 12 letters. Your page’s source will not show it.',
  clue: 'A clue, if you like',
  list: 'Your words, of 3 to 12 letters each',
  listHelp:
    'Paste them as you have them: numbers and bullets are dropped. For clues, paste two columns from a spreadsheet, or put a colon after the word.',
  listModes: { daily: 'A word a day', unlimited: 'Any order' },
  start: 'First day',
  schoolDays: 'School days only',
  schoolDaysNote: 'Monday to Friday. A weekend breaks no streak.',
  otherDays: (days: string): string => `As in the snippet that you opened: ${days}.`,
  ends: 'End with the list',
  endsNote: 'Otherwise it starts over.',
  date: 'Date',
  today: 'Today',
  faults: {
    empty: 'The list is empty.',
    'too-many': 'The list has over 50,000 words, which is the limit.',
    'bad-start': 'The first day is not a date that can be used.',
  },
  longClue: (problem: string): string => `Its clue is too long. ${problem}`,
  secondClue: (line: number): string => `It has another clue on line ${line}. A word has one clue.`,
  endsOn: (count: number, date: string): string =>
    `${countOf(count, 'word')}. The last is on ${date}.`,
  startsOver: (count: number, date: string): string =>
    `${countOf(count, 'word')}. The list starts over on ${date}.`,
  anyOrder: (count: number): string => `${countOf(count, 'word')}, dealt in any order.`,
  running: (word: string): string =>
    `Today’s word is ${word}. Adding or removing a word can change that; finished days and streaks stay.`,
  todayChanges: (before: string | undefined, after: string | undefined): string =>
    `This changes today’s word from ${before ?? 'none'} to ${after ?? 'none'}. Anyone who has finished today’s keeps that result.`,
  length: 'Length',
  anyLength: 'Any',
  dailyLength: 'The built-in Daily has five letters. Choose another length or mode.',
  hardMode: 'Always hard mode',
};
