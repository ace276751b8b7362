/** The frame around a word's definition. */
export const meaningMessages = {
  catalogName: 'meaning' as const,
  none: 'The dictionary has no meaning for this word.',
  formOf: <Word>(word: Word): (string | Word)[] => ['A form of ', word, '.'],
  parts: {
    noun: 'noun',
    verb: 'verb',
    adjective: 'adjective',
    adverb: 'adverb',
    pronoun: 'pronoun',
    preposition: 'preposition',
    conjunction: 'conjunction',
    determiner: 'determiner',
    interjection: 'interjection',
  },
  hint: (meaning: string): string => `“${meaning}”`,
};
