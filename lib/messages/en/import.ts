import { countOf } from './grammar.ts';

/** The import dialog and its preview. */
export const importMessages = {
  title: 'Import',
  ways: 'Import from',
  file: 'File',
  paste: 'Paste',
  typeIn: 'Type in',
  imported: 'Imported. Your stats are up to date.',
  fileHint:
    'A backup, or your record from the New York Times or a react-wordle site. You will see what changes first.',
  chooseFile: 'Choose a file…',

  pasteLabel: 'A backup or a record, as JSON',
  preview: 'Preview',
  aboutBackup: 'A backup. It is merged with what you have, and removes nothing.',
  nothingNew: 'You already have all of this. Nothing would change.',
  figure: 'What changes',
  before: 'Now',
  after: 'After',
  savedBoards: 'Saved boards',
  sameTotals: 'Your totals and streaks stay as they are.',
  settingsChange: (count: number): string => `${countOf(count, 'setting')} will change.`,
  back: 'Back',
  confirm: 'Import',
};
