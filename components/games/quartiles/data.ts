import { RANKED_MODES, readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { sum } from '../../../lib/history/counts.ts';
import type { GameData } from '../../shared/game-views.ts';

export const quartilesData = (): GameData => ({
  figuresOf(history, today) {
    const stats = RANKED_MODES.map((mode) => readRankStats(history, mode, today));
    return [
      ['Quartiles boards played', sum(stats.flatMap(({ boards }) => boards))],
      ['Quartiles daily streak', readRankStats(history, 'daily', today).streak ?? 0],
    ];
  },
});
