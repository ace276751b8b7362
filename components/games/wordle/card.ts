import { BRAND } from '../../../lib/brand.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/model/history.ts';
import { includeLatestScores, scoresOf } from '../../../lib/games/wordle/model/review-scores.ts';
import { shareText } from '../../../lib/games/wordle/model/share.ts';
import { guessesFor, rowsOf, WORD_LENGTH } from '../../../lib/guessing/game.ts';
import { wordleCardMessages } from '../../../lib/messages/en/wordle/card.ts';
import type { GameCard } from '../../shared/game-views.ts';
import { guessingCard } from '../../shared/guessing/card.ts';
import { squaresOnScreen } from '../../shared/guessing/sharing.ts';

export const wordleCard: GameCard = {
  prepare: includeLatestScores,
  ...guessingCard({
    name: BRAND.games.wordle,
    history: WORDLE_HISTORY,
    board(game) {
      const states = game ? rowsOf(game).flatMap((row) => row.evaluations) : [];
      const cells = { length: guessesFor(1) * WORD_LENGTH };
      return { columns: WORD_LENGTH, states: Array.from(cells, (_, at) => states[at]) };
    },
    shared: (app, title, game) =>
      shareText(app.messages, title, game, squaresOnScreen(app)).replace('\n\n', '\n'),
    detail({ recordStore, messages }, game, tag) {
      const scores = scoresOf(recordStore.records.value, tag, game);
      return scores && messages(wordleCardMessages).scores(scores.skill, scores.luck);
    },
  }),
};
