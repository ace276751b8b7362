import type { Day } from '../../../lib/calendar/day.ts';
import { wordleSelections } from '../../../lib/games/wordle/records/device.ts';
import { dailyGames } from '../../../lib/games/wordle/records/games.ts';
import { dailyResults, statusOn } from '../../../lib/games/wordle/records/results.ts';
import { WORDLE_SETTINGS } from '../../../lib/games/wordle/records/settings.ts';
import { readDailyStats, readUnlimitedStats } from '../../../lib/games/wordle/records/stats.ts';
import { MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import { countOf } from '../../../lib/messages/en/grammar.ts';
import { selectBoard } from '../../../lib/models/daily/selection.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import type { GameCard } from '../../shared/game-views.ts';

function progressOn(history: PlayerHistory, day: Day): string | undefined {
  const result = dailyResults.readDay(history, day);
  if (result === 'lost') return 'Not solved';
  if (result) return `Solved in ${countOf(result.guesses, 'guess', 'guesses')}`;
  const used = dailyGames.readDaily(history, day)?.guesses.length;
  return used ? `${used} of ${MAX_GUESSES} guesses used` : undefined;
}

export const wordleCard: GameCard = {
  summaryOf: (_app, history, today) => ({
    status: statusOn(history, today),
    progress: progressOn(history, today),
    streak: readDailyStats(history, today).streak,
    unlimitedStreak: readUnlimitedStats(history, WORDLE_SETTINGS.length.valueIn(history)).streak,
  }),
  showDaily: (app, day) => selectBoard(app, wordleSelections, { mode: 'daily', day }),
};
