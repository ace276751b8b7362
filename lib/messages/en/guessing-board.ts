/** The first screen of a guessing game. */
export const guessingBoardMessages = {
  catalogName: 'guessingBoard' as const,
  help: 'How it works',
  mode: 'Mode',
  modes: { unlimited: 'Unlimited', daily: 'Daily' },
  time: 'Time',
  challenge: 'Challenge',
  hard: 'Hard',
  newGame: 'New Game',
  review: 'Review',
  reveal: 'Reveal',
  coach: 'Coach',
  check: 'Check',
  letters: 'Letters',
  erase: 'Backspace',
  /** `name` is QWERTY, AZERTY or QWERTZ. */
  layout: (name: string): string => `${name} layout`,
  /** `tag` is such as EN. */
  language: (tag: string): string => `Language of the words: ${tag}`,
  /** What a screen reader says after a letter. */
  states: { correct: 'correct', present: 'present', absent: 'absent' },
  /** One of a game's several boards. */
  boardName: (number: number): string => `Board ${number}`,
  strict: 'Strict',
  evasive: 'Evasive',
};
