import type { LinkProblem } from '../../sharing/code.ts';

/** Why a link or a code cannot be opened. */
export const linkMessages = {
  catalogName: 'link' as const,
  problems: {
    'too-long': 'This is over 2,000 characters, the limit for a link or code.',
    'not-a-code': 'This is not a link or a code for a board or a challenge.',
    newer: 'This link comes from a newer version. Update, then open it again.',
    'cut-short': 'This link is cut short: its end is missing. Copy it again.',
    damaged: 'This link is damaged: a character in it was changed or lost.',
    'caption-too-long': 'This link’s title or clue is over 140 characters.',
  } satisfies Record<LinkProblem, string>,
  damagedChallenge: 'This link is damaged: a challenge needs a word of 4 to 8 letters.',
  widgetOnly: 'This word is for a site’s widget. A challenge here has 4 to 8 letters.',
  offensiveChallenge: 'This challenge’s word is offensive to many players.',
  damagedBoard: 'This link is damaged: a board needs 20 tiles of 2 to 4 letters.',
};
