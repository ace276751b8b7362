import { countOf } from './grammar.ts';

/** The import dialog and its preview. */
export const importMessages = {
  catalogName: 'import' as const,
  title: 'Import',
  streakTitle: 'Bring your streak',
  ways: 'Import from',
  file: 'File',
  paste: 'Paste',
  typeIn: 'Type in',
  imported: 'Imported. Your stats are up to date.',
  fileHint:
    'A backup, or your record from the New York Times or a react-wordle site. You will see what changes first.',
  chooseFile: 'Choose a file…',
  goOnInTab: 'Choose a file in a tab…',
  pasteLabel: 'The text of your stats screen, a saved record or a backup',
  pasteExample: '212 Played\n95 Win %\n12 Current Streak\n40 Max Streak',
  typeInstead: 'Type your figures in',
  preview: 'Preview',
  aboutBackup: 'A backup. It is merged with what you have, and removes no result.',
  nothingNew: 'You already have all of this. Nothing would change.',
  figure: 'What changes',
  before: 'Now',
  after: 'After',
  savedBoards: 'Saved boards',
  links: 'Links',
  sameTotals: 'Your totals and streaks stay as they are.',
  gameLeftOut:
    'A game in progress stays in the backup, since this device has one of its own. Finish yours and import again to go on with it.',
  settingsChange: (count: number): string => `${countOf(count, 'setting')} will change.`,
  back: 'Back',
  confirm: 'Import',
};
