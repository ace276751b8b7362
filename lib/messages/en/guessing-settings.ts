/** The settings that the guessing games share. */
export const guessingSettingsMessages = {
  catalogName: 'guessingSettings' as const,
  rules: 'Rules',
  realWords: 'Real words only',
  realWordsNote: 'Refuses a guess that is not in the dictionary.',
  strip: 'Letters',
  stripLabel: 'Letter strip',
  strips: { alphabet: 'A–Z', hidden: 'Hidden' },
  timer: 'Timer',
};
