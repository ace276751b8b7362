import { joinStreaks } from '../../../lib/games/quartiles/records/join-streaks.ts';
import { RANKED_MODES, readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { sum } from '../../../lib/history/counts.ts';
import type { App } from '../../shared/context.ts';
import type { GameData } from '../../shared/game-views.ts';

export const quartilesData = ({ messages }: App): GameData => ({
  joinStreaks,
  figuresOf(history, today) {
    const t = messages('quartilesData');
    const stats = RANKED_MODES.map((mode) => readRankStats(history, mode, today));
    return [
      [t.played, sum(stats.flatMap(({ boards }) => boards))],
      [t.streak, readRankStats(history, 'daily', today).streak ?? 0],
      [t.unlimitedStreak, readRankStats(history, 'unlimited', today).streak ?? 0],
    ];
  },
});
