import { BRAND } from '../../../lib/brand.ts';
import { shareSummary } from '../../../lib/games/quad/model/share.ts';
import { QUAD_HISTORY } from '../../../lib/games/quad/records/kinds.ts';
import { BOARDS } from '../../../lib/games/quad/rules/word-source.ts';
import type { Row } from '../../../lib/guessing/evaluate.ts';
import { boardsOf, guessesFor, isBoardSolved } from '../../../lib/guessing/game.ts';
import type { Evaluation } from '../../../lib/tiles.ts';
import { guessingCard } from '../../guessing/card.ts';
import { shareStyleOf } from '../../guessing/sharing.ts';

/** A whole row as one cell: solved, some of its letters, or none. */
function stateOf(row: Row | undefined): Evaluation | undefined {
  if (!row) return;
  if (isBoardSolved([row])) return 'correct';
  return row.evaluations.some((state) => state !== 'absent') ? 'present' : 'absent';
}

export const quadCard = guessingCard({
  name: BRAND.games.quad,
  history: QUAD_HISTORY,
  board(game) {
    const boards = game ? boardsOf(game) : [];
    const states = Array.from({ length: guessesFor(BOARDS) * BOARDS }, (_, at) =>
      stateOf(boards[at % BOARDS]?.[Math.floor(at / BOARDS)]),
    );
    return { columns: BOARDS, states };
  },
  shared: (app, title, game) => shareSummary(app.messages, title, game, shareStyleOf(app)),
});
