/** What only the popup says. */
export const popupMessages = {
  catalogName: 'popup' as const,
  openInTab: 'Open in a tab',
};
