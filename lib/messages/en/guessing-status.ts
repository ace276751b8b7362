import { commaList } from './grammar.ts';

/** What is said about a guessing game while it is played, on screen and to a screen reader. */
export const guessingStatusMessages = {
  catalogName: 'guessingStatus' as const,
  leftUnfinished: 'You left a game unfinished.',
  undo: 'Undo',
  yesterdayUnfinished: 'Yesterday’s daily is unfinished.',
  finishIt: 'Finish it',
  replay: 'Replay as practice',
  practice: 'Practice: this day has its result.',
  clickToType: 'Click the board, then type',
  guessNumber: (guess: number, most: number): string => `Guess ${guess} of ${most}.`,
  row: (letters: string[]): string => `${commaList(letters)}.`,
  solved: 'Solved.',
  solvedRevealed: 'Game over: revealed.',
  lost: (word: string): string => `No guesses left. It was ${word}.`,
  /** In a game of several words. */
  missed: (words: string): string => `No guesses left. Not found: ${words}.`,
  unknownWord: 'Not a known word.',
  reveal: 'Reveal',
  revealLoses: 'This game will count as a loss.',
  revealPlayOn: 'You can still play it to the end.',
  /** In a game with no limit. */
  guessOfAny: (guess: number): string => `Guess ${guess}.`,
};
