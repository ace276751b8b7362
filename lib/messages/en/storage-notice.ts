/** Trouble with what is stored. */
export const storageNoticeMessages = {
  catalogName: 'storageNotice' as const,
  refused: 'This browser refuses storage here, so your games last only until you leave.',
  notSaved: 'Your latest moves are not saved yet. Play on: saving is tried again by itself.',
  noRoomToSave:
    'Storage is full, so your latest moves are not saved yet. Play on, and free some space on this device.',
  notRead: 'Your saved games could not be read. Nothing has been changed.',
  syncFull:
    'Sync is full, so your oldest results stay on the devices that have them. A backup holds them all.',
  resetElsewhere: 'Your stats were reset on another device.',
  resetInOtherTab: 'Your stats were reset in another tab.',
  damaged: 'A saved record was damaged and has been set aside. Everything else is intact.',
  tryAgain: 'Try again',
  undoReset: 'Bring them back',
  dismiss: 'OK',
};
