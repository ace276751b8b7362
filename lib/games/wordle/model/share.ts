import { difficultyOf, type Game, rowsOf } from '../../../guessing/game.ts';
import type { ShareStyle } from '../../../guessing/squares.ts';
import { scoreOf } from '../../../guessing/squares.ts';
import { helpTakenText, rowSummaryText } from '../../../guessing/wording.ts';
import type { Messages } from '../../../messages/messages.ts';

const STARS = { normal: '', hard: '*', strict: '**' };

/** The result as an emoji grid or in words, with no letter in it. One star marks hard mode, and two strict. */
export function shareText(
  messages: Messages,
  title: string,
  game: Game & { strict?: boolean },
  style: ShareStyle,
  isOfOwnList = false,
): string {
  const help = helpTakenText(messages, game.revealed, game.hints.length);
  // Its number is not that of the daily which everyone has.
  const list = isOfOwnList ? ` · ${messages('wordleResult').ownList}` : '';
  const marks = STARS[difficultyOf(game)] + help + list;
  const rows = rowsOf(game).map((row, index) =>
    style === 'words'
      ? messages('share').guessInWords({ guess: index + 1, colours: rowSummaryText(messages, row) })
      : style(row),
  );
  return [`${title} ${scoreOf(game)}${marks}`, '', ...rows].join('\n');
}
