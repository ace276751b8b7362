import { quartilesShareMessages } from '../../../messages/en/quartiles/share.ts';
import type { Messages } from '../../../messages/messages.ts';
import { bonusFinds } from '../rules/gain.ts';
import { countsOf, type Game, rankOf } from '../rules/game.ts';
import { quartilesOf, scoreOf } from '../rules/puzzle.ts';

/** The score and the rank, with no word in it. */
export function shareText(messages: Messages, title: string, game: Game): string {
  const t = messages(quartilesShareMessages);
  const squares = quartilesOf(game.tiles)
    .map((word) => game.found.includes(word))
    .sort()
    .reverse();
  const counts = t.counts(...countsOf(game), bonusFinds(game).length, game.hints.length);
  return [
    title,
    t.score(rankOf(game), scoreOf(game.found, game.tiles)),
    `${squares.map((isFound) => (isFound ? '🟦' : '⬜')).join('')} ${counts}`,
  ].join('\n');
}
