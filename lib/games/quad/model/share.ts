import { boardsOf, type Game, isBoardSolved, WORD_LENGTH } from '../../../guessing/game.ts';
import { type Squares, scoreOf } from '../../../guessing/squares.ts';
import { helpTakenText } from '../../../guessing/wording.ts';
import type { Messages } from '../../../messages/messages.ts';

/** As wide as a row of squares, so that the board beside a solved one stays in line. */
const NO_ROW = '➖'.repeat(WORD_LENGTH);

/** The score, and the guess that solved each board. */
export function shareSummary(messages: Messages, title: string, game: Game): string {
  const help = helpTakenText(messages, game.revealed, 0);
  const marks = boardsOf(game).map((rows) =>
    isBoardSolved(rows) ? `${rows.length}\ufe0f\u20e3` : '❌',
  );
  return `${title} ${scoreOf(game)}${help}\n${marks.join('')}`;
}

/** The same with the boards as emoji, two by two, since four in a row would wrap on a phone. No letter is in it. */
export function shareGrid(messages: Messages, title: string, game: Game, squares: Squares): string {
  const boards = boardsOf(game);
  const pairs = [boards.slice(0, 2), boards.slice(2)].map((pair) =>
    Array.from({ length: Math.max(...pair.map(({ length }) => length)) }, (_, at) =>
      pair.map(({ [at]: row }) => (row ? squares(row) : NO_ROW)).join(' '),
    ).join('\n'),
  );
  return [shareSummary(messages, title, game), ...pairs].join('\n\n');
}
