import { BRAND } from '../../brand.ts';

const { wordle, quartiles, quad } = BRAND.games;
const games = `${wordle}, ${quartiles} and ${quad}`;

/** How the product describes itself in its manifests and its pages' heads. A store takes 132 characters for `full` and `popup`. */
export const listingMessages = {
  catalogName: 'listing' as const,
  /** For the stores' pages. */
  paragraphs: [
    `A word game one click away. ${wordle} has a daily in English, Spanish, French, German, Portuguese, Italian and Dutch, an archive, unlimited games and a coach that reviews each guess. ${quad}, in the same languages, has you find four words at once. ${quartiles}, in English, has you join tiles into words.`,
    'It opens at once and works offline. Your games and streaks follow you through your browser’s own sync. There is no account, no advertising and no tracking.',
  ],
  site: `${games}. Offline, with no tracking.`,
  full: `${games} in your toolbar and on your new tab. Offline, with no tracking.`,
  popup: `${games} in your toolbar. Offline, with no tracking.`,
};
