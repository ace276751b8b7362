import { EXPERT, PERFECT } from '../../../games/quartiles/rules/game.ts';
import { countOf } from '../grammar.ts';
import { rankName } from './board.ts';

/** Quartiles' result card. */
export const quartilesResultMessages = {
  catalogName: 'quartilesResult' as const,
  praise(rank: number, gaveUp: boolean): string {
    if (rank === PERFECT) return 'Every word!';
    if (rank === EXPERT) return gaveUp ? 'An Expert finish!' : 'You reached Expert!';
    return rank > 3 ? `Well played, ${rankName(rank)}` : 'Until next time';
  },
  summary: (points: number, bonus: number, hints: number): string =>
    [countOf(points, 'point'), bonus > 0 && `${bonus} bonus`, hints > 0 && countOf(hints, 'hint')]
      .filter(Boolean)
      .join(' · '),
  perfect: 'Perfect!',
  endedAt: (rank: number): string => `Ended at ${rankName(rank)}`,
  found: (found: number, all: number, hints: number): string =>
    `${found} of ${all} words, ${hints > 0 ? countOf(hints, 'hint') : 'no hints'}`,
  record: (boards: number): string => `${countOf(boards, 'board')}, by rank`,
  words: 'Words',
  playOn: 'Go for Perfect',
  showResult: 'Result',
  showBoard: 'Show the board',
  backToBoard: 'Play on',
  close: 'Close the result',
};
