import { difficultyOf, type Game, rowsOf } from '../../../guessing/game.ts';
import { type Squares, scoreOf } from '../../../guessing/squares.ts';
import { helpTakenText } from '../../../guessing/wording.ts';
import type { Messages } from '../../../messages/messages.ts';

const STARS = { normal: '', hard: '*', strict: '**' };

/** The result as an emoji grid, with no letter in it. One star marks hard mode, and two strict. */
export function shareText(
  messages: Messages,
  title: string,
  game: Game & { strict?: boolean },
  squares: Squares,
): string {
  const help = helpTakenText(messages, game.revealed, game.hints.length);
  const marks = STARS[difficultyOf(game)] + help;
  return [`${title} ${scoreOf(game)}${marks}`, '', ...rowsOf(game).map(squares)].join('\n');
}
