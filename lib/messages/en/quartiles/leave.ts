import { countOf } from '../grammar.ts';

/** The question before an unfinished Unlimited board is replaced. */
export const quartilesLeaveMessages = {
  catalogName: 'quartilesLeave' as const,
  title: 'Leave this board?',
  beforeExpert: 'It stays in your stats at its present rank, and ends your Unlimited streak.',
  atExpert: (wordsLeft: number): string =>
    `It stays in your stats at Expert, ${countOf(wordsLeft, 'word')} short of Perfect.`,
  noWayBack: 'You cannot come back to it.',
};
