/** What only the popup says. */
export const popupMessages = { openInTab: 'Open in a tab' };
