import { countOf } from '../grammar.ts';

const hintsUsed = (count: number): string => `${countOf(count, 'hint')} used.`;

/** The dialogs of a board's words and hints. */
export const quartilesWordMessages = {
  catalogName: 'quartilesWord' as const,
  hintsTitle: 'Hints',
  hintSteps:
    'Each hint is one step: a word’s length, its meaning, then its tiles, all but the last.',
  hintsAreTold: (count: number): string => `${hintsUsed(count)} Your result will say so.`,
  title: 'Words',
  filter: 'Filter',
  filterName: (filter: 'all' | 'quartiles' | number): string =>
    typeof filter === 'number'
      ? countOf(filter, 'tile')
      : { all: 'All', quartiles: 'Quartiles' }[filter],
  noneFound: 'None found yet.',
  bonusFound: (count: number): string => `You also found ${countOf(count, 'bonus word')}.`,
  pickForMeaning: 'Pick a word to see what it means.',
  hintsUsed,
  askToGiveUp: 'Give up…',
  giveUpTitle: 'Give up?',
  giveUpWarning:
    'You will see the words that you missed, and your score on this board will be final.',
  giveUpEndsStreak: (streak: number): string => `It ends your streak of ${streak}.`,
  giveUp: 'Give up',
};
