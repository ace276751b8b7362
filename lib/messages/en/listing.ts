import { BRAND } from '../../brand.ts';

const games = `${BRAND.games.wordle} and ${BRAND.games.quartiles}`;

/** How the product describes itself in its manifests and its pages' heads. */
export const listingMessages = {
  site: `${games}. Offline, with no tracking.`,
  full: `${games} in your toolbar and on your new tab. Offline, with no tracking.`,
  popup: `${games} in your toolbar. Offline, with no tracking.`,
};
