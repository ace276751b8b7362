/** Wordle's part of the welcome. */
export const wordleWelcomeMessages = {
  ownWord: 'Guess the word in six tries. Our daily is our own word, and not the New York Times’.',
  playClassic: 'Play it the classic way',
  isClassic: 'Classic is on',
  classicMeans: 'Classic is Daily, QWERTY and real words only.',
};
