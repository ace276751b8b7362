import { sum } from '../../../lib/daily/counts.ts';
import { joinStreaks } from '../../../lib/games/quartiles/records/join-streaks.ts';
import { RANKED_MODES, readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import type { App } from '../../app/context.ts';
import type { GameData } from '../../app/game-views.ts';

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
