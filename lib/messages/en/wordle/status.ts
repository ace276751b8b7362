import { commaList } from '../grammar.ts';

/** What is said about a game of Wordle while it is played, on screen and to a screen reader. */
export const wordleStatusMessages = {
  catalogName: 'wordleStatus' as const,
  wordIs: <Word>(word: Word): (string | Word)[] => ['The word is ', word],
  leftUnfinished: 'You left a game unfinished.',
  undo: 'Undo',
  leftChallenge: 'You left a challenge unfinished.',
  goBack: 'Go back',
  yesterdayUnfinished: 'Yesterday’s daily is unfinished.',
  finishIt: 'Finish it',
  replay: 'Replay as practice',
  clue: <Clue>(clue: Clue): (string | Clue)[] => ['Clue: ', clue],
  corrected: 'The word was corrected, and your guesses with it.',
  replaced: 'The word was changed, so this game starts again.',
  practice: 'Practice: this day has its result.',
  clickToType: 'Click the board, then type',
  guessNumber: (guess: number, most: number): string => `Guess ${guess} of ${most}.`,
  row: (letters: string[]): string => `${commaList(letters)}.`,
  solved: 'Solved.',
  solvedRevealed: 'Game over: revealed.',
  lost: (word: string): string => `No guesses left. It was ${word}.`,
  unknownWord: 'Not a known word.',
  revealTitle: 'Reveal the word?',
  reveal: 'Reveal',
  revealLoses: 'This game will count as a loss.',
  revealPlayOn: 'You can still play it to the end.',
};
