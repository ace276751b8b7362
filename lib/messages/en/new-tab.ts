/** The new tab's first paint. */
export const newTabMessages = {
  catalogName: 'newTab' as const,
  heading: 'New tab',
  fold: 'Fold the game away',
};
