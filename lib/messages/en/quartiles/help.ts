import { commaList } from '../grammar.ts';
import { rankName } from './board.ts';

/** How to play Quartiles. */
export const quartilesHelpMessages = {
  catalogName: 'quartilesHelp' as const,
  title: 'How to play',
  goal: 'Join one to four tiles, in order, to make a word. Tiles stay on the board, and serve in any number of words. The more tiles, the more points:',
  quartilesHeading: 'Quartiles',
  quartiles: (points: number): string =>
    `The board is cut from five four-tile words, its Quartiles, which together use every tile once. Finding all five adds ${points} points.`,
  ranksHeading: 'Ranks',
  ranks: (scores: number[]): string =>
    `${commaList(scores.map((score, index) => `${rankName(index + 1)} ${score}`))}. Perfect is every familiar word on the board. Reach Expert on the day to keep your streak.`,
  bonusHeading: 'Bonus words',
  bonus:
    'Less familiar words score as usual, but are not in the count, and Perfect never needs them.',
  keysHeading: 'Keys',
  typing: 'Type a word’s letters to pick its tiles.',
  keys: 'Enter submits, Backspace removes, Escape clears, and Space shuffles.',
  dragging: 'Drag a picked tile to move it, or reach it with Tab and use the arrows.',
};
