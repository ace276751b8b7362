/** What every game's result card says. */
export const resultMessages = {
  catalogName: 'result' as const,
  streak: 'streak',
  notCounted: 'Not counted in your stats',
  nextDaily: 'Next daily',
  leftToday: 'Left today',
  todays: (game: string): string => `Today’s ${game}`,
  another: 'Play another',
};
