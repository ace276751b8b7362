/** What a guessing game answers to a move. */
export const guessingPlayMessages = {
  catalogName: 'guessingPlay' as const,
  tooShort: 'Not enough letters',
  notAWord: (word: string): string => `${word} is not in the word list`,
  backToUnfinished: 'Back to your unfinished game',
  badPaste: (length: number): string => `Paste one word of up to ${length} letters`,
};
