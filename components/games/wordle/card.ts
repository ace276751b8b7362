import { BRAND } from '../../../lib/brand.ts';
import { includeLatestScores, scoresOf } from '../../../lib/games/wordle/model/review-scores.ts';
import { shareText } from '../../../lib/games/wordle/model/share.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { wasDailyBegunStrictly } from '../../../lib/games/wordle/records/strict.ts';
import { isStrictGame } from '../../../lib/games/wordle/rules/strict.ts';
import { type Game, guessesFor, rowsOf, WORD_LENGTH } from '../../../lib/guessing/game.ts';
import type { LanguageTag } from '../../../lib/words/languages/tags.ts';
import type { App, GameCard } from '../../app/context.ts';
import { guessingCard } from '../../guessing/card.ts';
import { shareStyleOf } from '../../guessing/sharing.ts';

function withStrictness(
  { recordStore, wallClock }: App,
  game: Game,
  tag: LanguageTag,
): Game & { strict: boolean } {
  const [records, today] = [recordStore.records.value, wallClock.today.value];
  const wasBegunSo = wasDailyBegunStrictly(kindsOf(tag), records, today, game);
  return { ...game, strict: isStrictGame(game, wasBegunSo) };
}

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
    shared: (app, title, game, tag) =>
      shareText(app.messages, title, withStrictness(app, game, tag), shareStyleOf(app)).replace(
        '\n\n',
        '\n',
      ),
    detail(app, game, tag) {
      const scores = scoresOf(app.recordStore.records.value, tag, withStrictness(app, game, tag));
      return (
        scores && app.messages('wordleCard').scores({ skill: scores.skill, luck: scores.luck })
      );
    },
  }),
};
