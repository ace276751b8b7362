/** Quartiles' part of the embed page. */
export const quartilesEmbedMessages = {
  ownBoard: 'My five words',
  words: 'Five words of 8 to 16 letters, or a link from the game’s creator',
  tiles: 'Tiles',
};
