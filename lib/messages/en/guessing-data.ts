/** A guessing game’s figures in the preview of an import. */
export const guessingDataMessages = {
  catalogName: 'guessingData' as const,
  playedIn: (mode: string): string => `${mode} games played`,
  wonIn: (mode: string): string => `${mode} games won`,
  streakIn: (mode: string): string => `${mode} streak`,
  bestStreakIn: (mode: string): string => `${mode} best streak`,
};
