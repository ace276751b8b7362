import { BRAND } from '../../brand.ts';
import type { OfflineState } from '../../offline/state.ts';

const { wordle, quartiles, quad } = BRAND.games;

const states: Record<OfflineState, { name: string; note: string }> = {
  none: {
    name: 'Not ready yet',
    note: 'The games are saved in this browser while you are online.',
  },
  games: {
    name: 'The games are ready',
    note: `Five-letter ${wordle}, ${quad} and the daily ${quartiles} work offline. Other words and boards, meanings and the coach may still need a connection.`,
  },
  all: { name: 'Everything is ready', note: 'The whole site works offline.' },
  refused: { name: 'Not available', note: 'This browser does not let the site save itself here.' },
};

/** What Settings says of playing with no connection. */
export const offlineMessages = {
  catalogName: 'offline' as const,
  heading: 'Offline play',

  states,
};
