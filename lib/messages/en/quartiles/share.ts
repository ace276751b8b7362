import { countOf } from '../grammar.ts';
import { rankName } from './board.ts';

/** A result of Quartiles as it is shared. */
export const quartilesShareMessages = {
  catalogName: 'quartilesShare' as const,
  unlimited: 'Unlimited',
  daily: (number: number): string => `#${number}`,
  practice: (board: string): string => `${board} (practice)`,
  score: (rank: number, points: number): string => `${rankName(rank)}, ${points} points`,
  counts: (found: number, all: number, bonus: number, hints: number): string =>
    `${found}/${all} words${bonus > 0 ? ` +${bonus} bonus` : ''}${hints > 0 ? `, ${countOf(hints, 'hint')}` : ''}`,
};
