import { commaList, countOf } from '../grammar.ts';

const hints = (count: number): string => countOf(count, 'hint');

const PRAISE = ['First try!', 'Brilliant!', 'Excellent!', 'Well done!', 'Got it!', 'Just in time!'];

/** A finished game of Wordle, on screen and as it is shared. */
export const wordleResultMessages = {
  catalogName: 'wordleResult' as const,
  lost: 'Game over',
  lostRevealed: 'Game over: revealed',
  /** A win that leaned on hints, or on knowing the word, is not called brilliant. */
  praise: (guesses: number, wasHelped: boolean): string =>
    (wasHelped ? undefined : PRAISE[guesses - 1]) ?? 'Solved!',
  daily: (number: number): string => `#${number}`,
  practice: (number: number): string => `#${number} (practice)`,
  challenge: 'Challenge',
  unlimited: 'Unlimited',
  solvedIn: (guesses: number): string => `Solved in ${countOf(guesses, 'guess', 'guesses')}`,
  wordWas: <Word>(word: Word): (string | Word)[] => ['The word was ', word],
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
