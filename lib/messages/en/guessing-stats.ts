import { countOf } from './grammar.ts';

/** A guessing game’s stats and archive. */
export const guessingStatsMessages = {
  catalogName: 'guessingStats' as const,
  winRate: 'Win rate',
  bestTime: 'Best time',
  length: 'Word length',
  chart: 'Wins by number of guesses',
  bar: (wins: number, guesses: number): string =>
    `${countOf(wins, 'win')} in ${countOf(guesses, 'guess', 'guesses')}`,
  legend: { won: 'Won on the day', late: 'Won later', lost: 'Lost', begun: 'Unfinished' },
  wonIn: (when: string, guesses: number): string => `${when}, in ${guesses}`,
  /** `range` is such as 9+. */
  barOfRange: (wins: number, range: string): string =>
    `${countOf(wins, 'win')} in ${range} guesses`,
};
