/** What every dialog has. */
export const dialogMessages = {
  catalogName: 'dialog' as const,
  close: 'Close',
  cancel: 'Cancel',
};
