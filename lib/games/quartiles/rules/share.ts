import { countOf } from '../../../messages/en/grammar.ts';
import { type Game, rankName, rankOf } from './game.ts';
import { quartilesOf, scoreOf } from './puzzle.ts';

/** The score and the rank, with no word in it. */
export function shareText(title: string, game: Game): string {
  const squares = quartilesOf(game.tiles)
    .map((word) => game.found.includes(word))
    .sort()
    .reverse();
  const hints = game.hints.length;
  const notes = [
    `${game.found.length}/${game.words.length} words`,
    ...(hints > 0 ? [countOf(hints, 'hint')] : []),
  ];
  return [
    title,
    `${rankName(rankOf(game))}, ${scoreOf(game.found, game.tiles)} points`,
    `${squares.map((isFound) => (isFound ? '🟦' : '⬜')).join('')} ${notes.join(', ')}`,
  ].join('\n');
}
