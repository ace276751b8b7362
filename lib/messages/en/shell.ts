import { BRAND } from '../../brand.ts';

/** The frame around every game. */
export const shellMessages = {
  catalogName: 'shell' as const,
  stats: 'Stats',
  archive: 'Archive',
  settings: 'Settings',
  howToPlay: 'How to play',
  about: `About ${BRAND.product}`,
  byAuthors: `By ${BRAND.authors}`,
  game: 'Game',
  loadFailure: 'Part of the game did not load.',
  reloadAdvice: 'If trying again does not help, reload the page.',
  tryAgain: 'Try again',
  firstPuzzleOn: (date: string): string => `The first puzzle comes on ${date}.`,
};
