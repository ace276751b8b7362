import { BRAND } from '../../../lib/brand.ts';
import { sum } from '../../../lib/daily/counts.ts';
import { previewFigures } from '../../../lib/daily/wording.ts';
import { joinStreaks } from '../../../lib/games/quartiles/records/join-streaks.ts';
import { RANKED_MODES, readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { EXPERT } from '../../../lib/games/quartiles/rules/game.ts';
import type { App } from '../../app/context.ts';
import type { GameData } from '../../app/game-views.ts';

export const quartilesData = ({ messages }: App): GameData => ({
  joinStreaks,
  figuresOf: (history, today) =>
    RANKED_MODES.flatMap((mode) => {
      const { boards, ...streaks } = readRankStats(history, mode, today);
      const names = [BRAND.games.quartiles, messages('quartilesStats').modes[mode]];
      const won = sum(boards.slice(EXPERT - 1));
      return previewFigures(messages, names, { ...streaks, played: sum(boards), won });
    }),
});
