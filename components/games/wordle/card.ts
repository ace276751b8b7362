import type { Day } from '../../../lib/calendar/day.ts';
import { includeLatestScores, scoresOf } from '../../../lib/games/wordle/model/review-scores.ts';
import { kindsOf, type WordleKinds } from '../../../lib/games/wordle/records/kinds.ts';
import { chosenLanguageIn } from '../../../lib/games/wordle/records/settings.ts';
import { readDailyStats } from '../../../lib/games/wordle/records/stats.ts';
import {
  MAX_GUESSES,
  outcomeOf,
  rowsOf,
  WORD_LENGTH,
} from '../../../lib/games/wordle/rules/game.ts';
import { wordleCardMessages } from '../../../lib/messages/en/wordle/card.ts';
import { selectBoard } from '../../../lib/models/daily/selection.ts';
import type { PlayerHistory } from '../../../lib/models/history.ts';
import type { App } from '../../shared/context.ts';
import type { CardSummary, GameCard } from '../../shared/game-views.ts';
import { gameNameIn, sharedGrid } from './shared-grid.ts';

function progressOn(
  { messages }: App,
  kinds: WordleKinds,
  history: PlayerHistory,
  day: Day,
): string | undefined {
  const t = messages(wordleCardMessages);
  const result = kinds.results.readDay(history, day);
  if (result === 'lost') return t.lost;
  if (result) return t.won(result.guesses);
  const used = kinds.games.readDaily(history, day)?.guesses.length;
  return used ? t.begun(used + 1, MAX_GUESSES) : undefined;
}

/** Of the daily in the language that the player has chosen. */
function summaryOf(app: App, history: PlayerHistory, today: Day): CardSummary {
  const t = app.messages(wordleCardMessages);
  const tag = chosenLanguageIn(history);
  const kinds = kindsOf(tag);
  const game = kinds.games.readDaily(history, today);
  const states = game ? rowsOf(game).flatMap((row) => row.evaluations) : [];
  const progress = progressOn(app, kinds, history, today);
  const title = t.puzzle(gameNameIn(tag), today);
  return {
    name: gameNameIn(tag),
    colours: { won: 'var(--tile-bg-correct)', text: 'var(--tile-text-correct)' },
    board: {
      columns: WORD_LENGTH,
      cells: Array.from(
        { length: MAX_GUESSES * WORD_LENGTH },
        (_, at) => states[at] && `var(--tile-bg-${states[at]})`,
      ),
    },
    progress,
    streak: readDailyStats(kinds, history, today).streak,
    detail() {
      const scores = game && scoresOf(app.recordStore.records.value, tag, game);
      return scores && t.scores(scores.skill, scores.luck);
    },
    // The result may have come from another device, without the game that made it.
    shared: () =>
      game && outcomeOf(game)
        ? sharedGrid(app, title, game).replace('\n\n', '\n')
        : `${title}\n${progress}`,
  };
}

export const wordleCard: GameCard = {
  prepare: includeLatestScores,
  summaryOf,
  showDaily: (app, day) =>
    selectBoard(app, kindsOf(chosenLanguageIn(app.recordStore.records.peek())).selections, {
      mode: 'daily',
      day,
    }),
};
