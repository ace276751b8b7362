/** What a game of Quartiles answers to a move. */
export const quartilesPlayMessages = {
  catalogName: 'quartilesPlay' as const,
  found: (word: string, points: number, feat: string | undefined): string =>
    `${word} +${points}${feat ? `. ${feat}` : ''}`,
  feats: {
    perfect: 'Perfect!',
    'all-quartiles': 'All five Quartiles!',
    expert: 'Expert!',
    quartile: 'A Quartile!',
    bonus: 'A bonus word!',
  },
  alreadyFound: (word: string): string => `${word} is already found`,
  obscure: (word: string): string => `${word} is a word, but too obscure to score`,
  british: (word: string): string => `${word} is a British spelling. Only newer boards score those`,
  notAWord: (word: string): string => `${word} is not in the word list`,
  partOfTile: (letters: string): string => `${letters} is not a whole tile`,
  noSuchTile: (letters: string): string => `No free tile starts with ${letters}`,
  badPaste: 'Paste one word that these tiles spell',
  noTiles: 'Pick some tiles first',
  tooManyTiles: 'A word has at most four tiles',
};
