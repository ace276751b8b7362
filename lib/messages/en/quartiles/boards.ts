/** The dialog of themed and made boards. */
export const quartilesBoardListMessages = {
  catalogName: 'quartilesBoardList' as const,
  title: 'More boards',
  create: 'Create a board',
  openLink: 'Open a link or code',
  made: 'Made and shared',
  themes: 'Themes',
  removeTitle: 'Remove this board?',
  remove: 'Remove',
  removeWarning: <Name>(board: Name): (string | Name)[] => [
    'Your progress on ',
    board,
    ' goes with it.',
  ],
  removeNamed: (board: string): string => `Remove: ${board}`,
  unplayed: 'New',
  someTiles: (tiles: string[]): string => `${tiles.join(' · ')} …`,
};
