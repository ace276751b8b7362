import { type GameLinkProblem, LONGEST_GAME_LINK } from '../../widget/game-link.ts';

/** The page that plays a game from a link. */
export const gameLinkMessages = {
  catalogName: 'gameLink' as const,
  problems: {
    'too-long': `This link holds too much. The limit is ${LONGEST_GAME_LINK.toLocaleString('en')} characters.`,
    'not-a-link':
      'This link has no game in it. Ask for the whole link, with all that follows the #.',
    newer: 'This link comes from a newer version of this site.',
    'cut-short': 'This link is cut short: its end is missing. Copy it again.',
    damaged: 'This link is damaged: a character in it was changed or lost.',
  } satisfies Record<GameLinkProblem, string>,
  notLoaded: 'The game did not load. Check the connection, then reload the page.',
  playOurs: 'Play today’s games',
};
