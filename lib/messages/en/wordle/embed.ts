/** Wordle's part of the embed page. */
export const wordleEmbedMessages = {
  puzzles: { secret: 'My word', list: 'My list' },
  secret: 'A word of 4 to 8 letters. Your page’s source will not show it.',
  clue: 'A clue, if you like',
  list: 'Words of one length, from 4 to 8 letters',
  start: 'For a word a day, the date of the first',
  length: 'Length',
  anyLength: 'Any',
  hardMode: 'Always hard mode',
};
