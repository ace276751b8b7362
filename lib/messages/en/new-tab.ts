/** The new tab's first paint. */
export const newTabMessages = {
  heading: 'New tab',
  unfold: 'Show the game',
  fold: 'Fold the game away',
};
