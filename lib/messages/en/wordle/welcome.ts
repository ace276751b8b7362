/** Wordle's part of the welcome. */
export const wordleWelcomeMessages = {
  catalogName: 'wordleWelcome' as const,
  ownWord: 'Guess the word in six tries. Our daily is our own word, and not the New York Times’.',
  playClassic: 'Play it the classic way',
  isClassic: 'Classic is on',
  classicMeans: (layout: string): string => `Classic is Daily, ${layout} and real words only.`,
};
