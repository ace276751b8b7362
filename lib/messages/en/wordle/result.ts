const PRAISE = ['First try!', 'Brilliant!', 'Excellent!', 'Well done!', 'Got it!', 'Just in time!'];

/** A finished game of Wordle, on screen and as it is shared. */
export const wordleResultMessages = {
  catalogName: 'wordleResult' as const,
  /** A win that leaned on hints, or on knowing the word, is not called brilliant. */
  praise: (guesses: number, wasHelped: boolean): string =>
    (wasHelped ? undefined : PRAISE[guesses - 1]) ?? 'Solved!',
  wordWas: <Word>(word: Word): (string | Word)[] => ['The word was ', word],
};
