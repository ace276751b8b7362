import type { Day } from '../../../lib/calendar/day.ts';
import { isDone } from '../../../lib/daily/status.ts';
import { quartilesSelections } from '../../../lib/games/quartiles/records/device.ts';
import { dailyBoard } from '../../../lib/games/quartiles/records/games.ts';
import { dailyRanks, statusOn } from '../../../lib/games/quartiles/records/results.ts';
import { readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { quartilesCardMessages } from '../../../lib/messages/en/quartiles/card.ts';
import { selectBoard } from '../../../lib/models/daily/selection.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import type { App } from '../../shared/context.ts';
import type { GameCard } from '../../shared/game-views.ts';

function progressOn({ messages }: App, history: PlayerHistory, day: Day): string | undefined {
  const t = messages(quartilesCardMessages);
  const rank = dailyRanks.readDay(history, day)?.best;
  if (!rank) return;
  return isDone(statusOn(history, day)) ? t.done(rank) : t.begun(rank);
}

export const quartilesCard: GameCard = {
  summaryOf: (app, history, today) => ({
    status: statusOn(history, today),
    progress: progressOn(app, history, today),
    streak: readRankStats(history, 'daily', today).streak ?? 0,
    unlimitedStreak: readRankStats(history, 'unlimited', today).streak ?? 0,
  }),
  showDaily: (app, day) => selectBoard(app, quartilesSelections, dailyBoard(day)),
};
