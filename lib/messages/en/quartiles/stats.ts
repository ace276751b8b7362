import type { DayStatus } from '../../../daily/status.ts';
import { countOf } from '../grammar.ts';
import { rankName } from './board.ts';

/** Quartiles' stats and archive. */
export const quartilesStatsMessages = {
  catalogName: 'quartilesStats' as const,
  modes: { daily: 'Daily', unlimited: 'Unlimited', theme: 'Themes' },
  expertRate: 'Expert rate',
  rankName,
  chart: 'Boards by rank',
  bar: (boards: number, rank: number): string => `${countOf(boards, 'board')} at ${rankName(rank)}`,
  legend: { won: 'Expert on the day', late: 'Expert later', lost: 'Given up', begun: 'Begun' },
  day: (status: Exclude<DayStatus, 'unplayed'>, rank: number): string =>
    rankName(rank) +
    { won: ', on the day', late: ', later', lost: ', given up', begun: '' }[status],
};
