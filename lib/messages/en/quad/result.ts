/** A finished game of Quad, and its review. */
export const quadResultMessages = {
  catalogName: 'quadResult' as const,
  praise: 'All four!',
  missed: <Words>(words: Words): (string | Words)[] => ['You missed ', words],
  wordsWere: <Words>(words: Words): (string | Words)[] => ['The words were ', words],
  coachTook: 'Coach',
  coachChoice: <Word>(word: Word): (string | Word)[] => ['The coach’s choice: ', word],
  coachAgrees: 'The coach’s choice too',
  solved: 'Solved',
  wordsLeft: 'The words left',
  method:
    'The coach plays a word as soon as it is certain. Otherwise it picks the guess that leaves the least to do on all the open boards together.',
};
