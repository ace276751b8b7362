import type { Day } from '../../../calendar/day.ts';

export const SOURCE_IDS = ['nyt', 'react-wordle', 'other'] as const;

export type Source = (typeof SOURCE_IDS)[number];

export const SOURCES: Record<Source, string> = {
  nyt: 'New York Times',
  'react-wordle': 'A react-wordle site',
  other: 'Another Wordle',
};

/** A player's record in another Wordle. */
export type Figures = {
  /** Wins in one guess, in two, and so on. */
  wins: number[];
  /** Wins whose number of guesses is not known. */
  otherWins: number;
  losses: number;
  streak: number;
  bestStreak: number;
};

export type ImportedStats = Figures & { importedOn: Day };

/** Nobody plays this many games: a game a minute, day and night, would take nineteen years. */
export const MOST_GAMES = 10_000_000;

export const sum = (counts: readonly number[]): number =>
  counts.reduce((total, count) => total + count, 0);

export const wonIn = ({ wins, otherWins }: Figures): number => sum(wins) + otherWins;

export const playedIn = (figures: Figures): number => wonIn(figures) + figures.losses;

/** Why no player can have these figures. */
export function impossibilityIn(figures: Figures): string | undefined {
  const { streak, bestStreak } = figures;
  if (playedIn(figures) > MOST_GAMES) return `${playedIn(figures)} games are too many to be real`;
  if (streak > bestStreak) {
    return `the current streak (${streak}) is longer than the best streak (${bestStreak})`;
  }
  if (bestStreak > wonIn(figures)) {
    return `the best streak (${bestStreak}) is more than the games won (${wonIn(figures)})`;
  }
}
