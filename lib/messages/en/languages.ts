/** Choosing the interface's language and the words'. A language's name comes from `Intl`. */
export const languageMessages = {
  catalogName: 'language' as const,
  interface: 'Language',
  followBrowser: 'As the browser',
  wordsTitle: 'Language of the words',
  ownStreaks: 'Each language has its own daily, stats and streaks.',
  streak: (length: number): string => `Streak: ${length.toLocaleString('en')}`,
  playIn: (language: string): string => `Play in ${language}`,
  onlyEnglish: (game: string): string => `${game} is played in English.`,
  byModel: 'Translations are made by a language model.',
};
