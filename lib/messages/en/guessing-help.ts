/** What the help of every guessing game says. */
export const guessingHelpMessages = {
  catalogName: 'guessingHelp' as const,
  rules: 'The rules',
  legend: {
    correct: { name: 'Correct:', meaning: 'in the word, in this place' },
    present: { name: 'Present:', meaning: 'in the word, elsewhere' },
    absent: { name: 'Absent:', meaning: 'not in the word, or not again' },
  },
  anyLetters:
    'Any letters are a legal guess, unless you switch on “Real words only”. A dashed row warns that the dictionary does not know the word.',
};
