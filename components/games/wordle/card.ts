import type { Day } from '../../../lib/calendar/day.ts';
import { wordleSelections } from '../../../lib/games/wordle/records/device.ts';
import { dailyGames } from '../../../lib/games/wordle/records/games.ts';
import { dailyResults, statusOn } from '../../../lib/games/wordle/records/results.ts';
import { WORDLE_SETTINGS } from '../../../lib/games/wordle/records/settings.ts';
import { readDailyStats, readUnlimitedStats } from '../../../lib/games/wordle/records/stats.ts';
import { MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import { wordleCardMessages } from '../../../lib/messages/en/wordle/card.ts';
import { selectBoard } from '../../../lib/models/daily/selection.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import type { App } from '../../shared/context.ts';
import type { GameCard } from '../../shared/game-views.ts';

function progressOn({ messages }: App, history: PlayerHistory, day: Day): string | undefined {
  const t = messages(wordleCardMessages);
  const result = dailyResults.readDay(history, day);
  if (result === 'lost') return t.lost;
  if (result) return t.won(result.guesses);
  const used = dailyGames.readDaily(history, day)?.guesses.length;
  return used ? t.begun(used, MAX_GUESSES) : undefined;
}

export const wordleCard: GameCard = {
  summaryOf: (app, history, today) => ({
    status: statusOn(history, today),
    progress: progressOn(app, history, today),
    streak: readDailyStats(history, today).streak,
    unlimitedStreak: readUnlimitedStats(history, WORDLE_SETTINGS.length.valueIn(history)).streak,
  }),
  showDaily: (app, day) => selectBoard(app, wordleSelections, { mode: 'daily', day }),
};
