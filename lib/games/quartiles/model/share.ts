import type { Messages } from '../../../messages/messages.ts';
import { bonusFinds } from '../rules/gain.ts';
import { countsOf, type Game, rankOf } from '../rules/game.ts';
import { quartilesOf, scoreOf } from '../rules/puzzle.ts';
import { rankName } from '../wording.ts';

/** A square for each Quartile, the found ones first. */
export const squaresOf = ({ tiles, found }: Game): string =>
  quartilesOf(tiles)
    .map((word) => found.includes(word))
    .sort()
    .reverse()
    .map((isFound) => (isFound ? '🟦' : '⬜'))
    .join('');

/** The score and the rank, with no word in it. */
export function shareText(messages: Messages, title: string, game: Game): string {
  const t = messages('quartilesShare');
  const counts = t.counts({
    ...countsOf(game),
    bonus: bonusFinds(game).length,
    hints: game.hints.length,
  });
  return [
    title,
    t.score({ rank: rankName(messages, rankOf(game)), points: scoreOf(game.found, game.tiles) }),
    `${squaresOf(game)} ${counts}`,
  ].join('\n');
}
