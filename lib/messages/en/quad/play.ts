/** What is said about a game of Quad while it is played. */
export const quadPlayMessages = {
  catalogName: 'quadPlay' as const,
  begins: 'Find four words in nine guesses. Each guess plays on all four boards.',
  wordsAre: <Words>(words: Words): (string | Words)[] => ['The words are ', words],
  revealTitle: 'Reveal the words?',
};
