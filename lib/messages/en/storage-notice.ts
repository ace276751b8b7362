/** Trouble with what is stored. */
export const storageNoticeMessages = {
  catalogName: 'storageNotice' as const,
  refused: 'This browser refuses storage here, so your games last only until you leave.',
  notSaved: (cause: string): string =>
    `Your latest moves are not saved yet (${cause}). Play on: saving is tried again by itself.`,
  notRead: (cause: string): string =>
    `Your saved games could not be read (${cause}). Nothing has been changed.`,
  resetElsewhere: 'Your stats were reset on another device.',
  resetInOtherTab: 'Your stats were reset in another tab.',
  damaged: 'A saved record was damaged and has been set aside. Everything else is intact.',
  tryAgain: 'Try again',
  undoReset: 'Bring them back',
  dismiss: 'OK',
};
