import { commaList, countOf } from './grammar.ts';

const hints = (count: number): string => countOf(count, 'hint');

/** A finished guessing game, on screen and as it is shared. */
export const guessingResultMessages = {
  catalogName: 'guessingResult' as const,
  lost: 'Game over',
  lostRevealed: 'Game over: revealed',
  daily: (number: number): string => `#${number}`,
  practice: (number: number): string => `#${number} (practice)`,
  challenge: 'Challenge',
  unlimited: 'Unlimited',
  solvedIn: (guesses: number): string => `Solved in ${countOf(guesses, 'guess', 'guesses')}`,
  hints,
  record: (played: number, winRate: number): string =>
    `${played.toLocaleString('en')} played · ${winRate}% won`,
  helpTaken(isRevealed: boolean, hintCount: number): string {
    const notes = [
      ...(isRevealed ? ['revealed'] : []),
      ...(hintCount > 0 ? [hints(hintCount)] : []),
    ];
    return notes.length > 0 ? ` (${commaList(notes)})` : '';
  },
};
