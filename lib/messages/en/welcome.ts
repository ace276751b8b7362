import { BRAND } from '../../brand.ts';

/** What a new player is told, once. */
export const welcomeMessages = {
  catalogName: 'welcome' as const,
  heading: `Welcome to ${BRAND.product}`,
  dismiss: 'Close the welcome',
  pin: <Part>(puzzle: Part, pin: Part): (string | Part)[] => [
    'To pin the popup, click ',
    puzzle,
    ' in the toolbar, then ',
    pin,
    '.',
  ],
  extensions: 'Extensions',
  pinButton: 'Pin',
  pinned: 'The popup is pinned to your toolbar.',
  shortcut: <Keys>(keys: Keys): (string | Keys)[] => [keys, ' opens it.'],
};
