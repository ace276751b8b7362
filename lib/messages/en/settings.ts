/** The parts of Settings that belong to no one game. */
export const settingsMessages = {
  title: 'Settings',
  display: 'Display',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  badge: 'Toolbar badge',
  badgeNote: 'Counts the dailies still open today.',
  newTab: 'New tab',
  topSites: 'Most-visited sites',
  topSitesNote: 'Asks the browser for permission.',
  topSitesRefused: 'The permission was not given.',
  openLink: 'Open a link or code',
};
