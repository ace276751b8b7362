/** What is said about a game of Wordle while it is played, on screen and to a screen reader. */
export const wordleStatusMessages = {
  catalogName: 'wordleStatus' as const,
  wordIs: <Word>(word: Word): (string | Word)[] => ['The word is ', word],
  leftChallenge: 'You left a challenge unfinished.',
  goBack: 'Go back',
  clue: <Clue>(clue: Clue): (string | Clue)[] => ['Clue: ', clue],
  corrected: 'The word was changed. Your guesses carry over.',
  replaced: 'The word was changed, so this game starts again.',
  revealTitle: 'Reveal the word?',
};
