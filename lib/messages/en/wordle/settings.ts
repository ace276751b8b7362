/** Wordle's parts of Settings. */
export const wordleSettingsMessages = {
  catalogName: 'wordleSettings' as const,
  length: 'Word length',
  lengthNote: 'For Unlimited.',
  lengthLater: 'From your next Unlimited game.',
  hardMode: 'Hard mode',
  hardModeNote: 'Correct letters must stay in place, and present letters must be used again.',
  hardModeEnding: 'Your next guess ends hard mode for this game. Switch it back on to keep it.',
  hardModeLater: 'Starts with your next game.',
  hardModeTooLate: 'Can be switched on before the first guess.',
  strictMode: 'Strict mode',
  strictModeNote:
    'A step above hard: no absent letter returns, and no present letter stays in its place.',
  strictModeEnding: 'A guess that goes against a clue now ends strict mode for this game.',
};
