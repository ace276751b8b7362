/** The new tab's first paint. */
export const newTabMessages = {
  heading: 'New tab',
  fold: 'Fold the game away',
};
