import type { Messages } from '../../../messages/messages.ts';
import { bonusFinds } from '../rules/gain.ts';
import { countsOf, type Game, rankOf } from '../rules/game.ts';
import { QUARTILES, quartilesOf, scoreOf } from '../rules/puzzle.ts';
import { rankName } from '../wording.ts';

/** A square for each Quartile, the found ones first, or the same in words. */
function quartilesText(messages: Messages, { tiles, found }: Game, isInWords: boolean): string {
  const count = quartilesOf(tiles).filter((word) => found.includes(word)).length;
  return isInWords
    ? `${messages('quartilesBoard').quartilesFound({ found: count, all: QUARTILES })},`
    : '🟦'.repeat(count) + '⬜'.repeat(QUARTILES - count);
}

/** The score and the rank, with no word in it. */
export function shareText(
  messages: Messages,
  title: string,
  game: Game,
  isInWords = false,
): string {
  const t = messages('quartilesShare');
  const counts = t.counts({
    ...countsOf(game),
    bonus: bonusFinds(game).length,
    hints: game.hints.length,
  });
  return [
    title,
    t.score({ rank: rankName(messages, rankOf(game)), points: scoreOf(game.found, game.tiles) }),
    `${quartilesText(messages, game, isInWords)} ${counts}`,
  ].join('\n');
}
