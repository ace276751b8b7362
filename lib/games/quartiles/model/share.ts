import { quartilesShareMessages } from '../../../messages/en/quartiles/share.ts';
import type { Messages } from '../../../messages/messages.ts';
import { bonusFinds } from '../rules/gain.ts';
import { countsOf, type Game, rankOf } from '../rules/game.ts';
import { quartilesOf, scoreOf } from '../rules/puzzle.ts';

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
  const t = messages(quartilesShareMessages);
  const counts = t.counts(...countsOf(game), bonusFinds(game).length, game.hints.length);
  return [
    title,
    t.score(rankOf(game), scoreOf(game.found, game.tiles)),
    `${squaresOf(game)} ${counts}`,
  ].join('\n');
}
