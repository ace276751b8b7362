import { boardsOf, type Game, isBoardSolved, WORD_LENGTH } from '../../../guessing/game.ts';
import type { ShareStyle } from '../../../guessing/squares.ts';
import { scoreOf } from '../../../guessing/squares.ts';
import { helpTakenText } from '../../../guessing/wording.ts';
import type { Messages } from '../../../messages/messages.ts';

/** As wide as a row of squares, so that the board beside a solved one stays in line. */
const NO_ROW = '➖'.repeat(WORD_LENGTH);

/** The score, and the guess that solved each board. */
export function shareSummary(
  messages: Messages,
  title: string,
  game: Game,
  style: ShareStyle,
): string {
  const help = helpTakenText(messages, game.revealed, 0);
  const { won, lost } = messages('guessingCard');
  const { boardName } = messages('guessingBoard');
  const marks = boardsOf(game).map((rows, index) => {
    if (style !== 'words') return isBoardSolved(rows) ? `${rows.length}\ufe0f\u20e3` : '❌';
    const outcome = isBoardSolved(rows) ? won({ guesses: rows.length }) : lost;
    return `${boardName({ number: index + 1 })}: ${outcome}.`;
  });
  return `${title} ${scoreOf(game)}${help}\n${marks.join(style === 'words' ? '\n' : '')}`;
}

/** The same with the boards as emoji, two by two, since four in a row would wrap on a phone. No letter is in it. */
export function shareGrid(
  messages: Messages,
  title: string,
  game: Game,
  style: ShareStyle,
): string {
  const summary = shareSummary(messages, title, game, style);
  if (style === 'words') return summary;
  const boards = boardsOf(game);
  const pairs = [boards.slice(0, 2), boards.slice(2)].map((pair) =>
    Array.from({ length: Math.max(...pair.map(({ length }) => length)) }, (_, at) =>
      pair.map(({ [at]: row }) => (row ? style(row) : NO_ROW)).join(' '),
    ).join('\n'),
  );
  return [summary, ...pairs].join('\n\n');
}
