import { commaList, countOf } from '../grammar.ts';

const hints = (count: number): string => countOf(count, 'hint');

/** A finished game of Wordle, on screen and as it is shared. */
export const wordleResultMessages = {
  lost: 'Game over',
  lostRevealed: 'Game over: revealed',
  won: 'Congratulations!',
  daily: (number: number): string => `#${number}`,
  practice: (number: number): string => `#${number} (practice)`,
  challenge: 'Challenge',
  unlimited: 'Unlimited',
  solvedIn: (guesses: number): string => `Solved in ${countOf(guesses, 'guess', 'guesses')}`,
  wordWas: <Word>(word: Word): (string | Word)[] => ['The word was ', word],
  hints,
  notCounted: 'This game does not count in your stats',
  record: (played: number, winRate: number, streak: number): string =>
    `${played} played · ${winRate}% won · streak ${streak}`,
  helpTaken(isRevealed: boolean, hintCount: number): string {
    const notes = [
      ...(isRevealed ? ['revealed'] : []),
      ...(hintCount > 0 ? [hints(hintCount)] : []),
    ];
    return notes.length > 0 ? ` (${commaList(notes)})` : '';
  },
};
