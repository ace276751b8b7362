/** Quartiles' part of the embed page. */
export const quartilesEmbedMessages = {
  catalogName: 'quartilesEmbed' as const,
  ownBoard: 'My five words',
  words: 'Five words of 8 to 16 letters, or a link from the game’s creator',
  wordCount: (needed: number, count: number): string =>
    `A board needs ${needed} words, and this list has ${count}.`,
  noClues: 'Quartiles shows no clues, so those in this list are left out.',
  tiles: 'Tiles',
};
