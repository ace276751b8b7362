/** What is said about a game of Quad while it is played. */
export const quadPlayMessages = {
  catalogName: 'quadPlay' as const,
  begins: 'Four words, nine guesses. Each guess plays on every board.',
  wordsAre: <Words>(words: Words): (string | Words)[] => ['The words are ', words],
  revealTitle: 'Reveal the words?',
};
