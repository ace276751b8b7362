const resetWarning = (reach: string): string =>
  `This clears your results, streaks and imported records${reach}. Today’s dailies and your settings stay. You can undo it here afterwards.`;

/** “Your data” in Settings: sync, export and reset. */
export const playerDataMessages = {
  catalogName: 'playerData' as const,
  heading: 'Your data',
  export: 'Export',
  import: 'Import…',
  reset: 'Reset stats…',
  resetTitle: 'Reset your stats?',
  resetWarning: resetWarning(''),
  resetWarningWithSync: resetWarning(' on this device and on those that sync with it'),
  confirmReset: 'Reset',
  wasReset: 'Your stats were reset.',
  wasResetElsewhere:
    'This device had nothing to clear. The reset still clears your stats on the devices that sync with it, and you can undo it there.',
  nothingToReset: 'There was nothing to clear on this device.',
  undo: 'Undo',
  undoNamed: (reset: string): string => `Undo: ${reset}`,
  undoNote: 'Undo brings back what it cleared, and keeps all that you have played since.',
  resetOn: (date: string, number: number): string =>
    `Reset on ${date}${number > 1 ? ` (no. ${number})` : ''}`,
  earlierResets: 'Earlier resets',
  wasUndone: 'The reset was undone.',
  keptHere: 'Kept in this browser only',
  persisted: 'The browser has agreed to keep your games, until you clear its data.',
  mayBeCleared:
    'A browser may clear a site’s data. Safari does after seven days of use without a visit.',
  backupIsSafeguard: 'A backup is the safeguard.',
  exportFirst: 'Export a backup first',
  exported: (file: string): string => `Sent ${file} to your downloads.`,
  failed: 'That did not work.',
  noRoom: 'Storage is full. Free some space on this device, and try again.',
  nothingChanged: (problem: string): string => `${problem} Nothing was changed.`,
  sync: 'Sync',
  syncRefused:
    'The browser refused to sync. Your games are safe on this device, and it is tried again each minute.',
  syncIsFull:
    'Sync is full. Settings, links and recent play go first, and your oldest results stay on the devices that have them.',
  syncSent: (time: string): string => `Last handed to the browser on ${time}.`,
  syncNotSent: 'Nothing has been handed to the browser yet.',
  syncReceived: (time: string): string => `Last change received on ${time}.`,
  syncNeeds:
    'Stats, settings and current dailies reach your other devices only if this browser is signed in and syncs extensions. It does not tell us whether it is.',
  notABackup: 'Sync is not a backup:',
  notABackupBecause: 'uninstalling deletes your account’s copy.',
};
