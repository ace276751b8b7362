import type { Game } from '../../../guessing/game.ts';
import { rowsOf } from '../../../guessing/game.ts';
import type { Squares } from '../../../guessing/squares.ts';
import { scoreOf } from '../../../guessing/squares.ts';
import { guessingResultMessages } from '../../../messages/en/guessing-result.ts';
import type { Messages } from '../../../messages/messages.ts';

/** The result as an emoji grid, with no letter in it. A star marks hard mode. */
export function shareText(messages: Messages, title: string, game: Game, squares: Squares): string {
  const help = messages(guessingResultMessages).helpTaken(game.revealed, game.hints.length);
  const marks = (game.hard ? '*' : '') + help;
  return [`${title} ${scoreOf(game)}${marks}`, '', ...rowsOf(game).map(squares)].join('\n');
}
