/** What every dialog has. */
export const dialogMessages = {
  close: 'Close',
  cancel: 'Cancel',
};
