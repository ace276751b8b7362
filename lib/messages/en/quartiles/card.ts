import { countOf } from '../grammar.ts';
import { rankName } from './board.ts';

/** Quartiles' card on the new tab. */
export const quartilesCardMessages = {
  catalogName: 'quartilesCard' as const,
  done: rankName,
  begun: (rank: number): string => `${rankName(rank)} so far`,
  points: (score: number): string => countOf(score, 'point'),
};
