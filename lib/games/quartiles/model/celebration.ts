import type { Cue } from '../../../models/speaker.ts';
import { EXPERT, type Game, PERFECT, rankOf } from '../rules/game.ts';
import { MAX_TILES, QUARTILES, quartilesOf, scoreOf, spell } from '../rules/puzzle.ts';

/** What finding a word has just achieved. */
export function celebration(word: string, before: Game, after: Game): [Cue, string] {
  const gain = `${word.toUpperCase()} +${scoreOf(after.found, after.tiles) - scoreOf(before.found, before.tiles)}`;
  const isQuartile = spell(word, after.tiles).length === MAX_TILES;
  const quartiles = quartilesOf(after.tiles);
  if (rankOf(after) === PERFECT) return ['triumph', `${gain}. Perfect!`];
  if (
    quartiles.includes(word) &&
    quartiles.filter((one) => after.found.includes(one)).length === QUARTILES
  ) {
    return ['triumph', `${gain}. All five Quartiles!`];
  }
  if (rankOf(before) < EXPERT && rankOf(after) >= EXPERT) return ['triumph', `${gain}. Expert!`];
  return isQuartile ? ['great-word', `${gain}. A Quartile!`] : ['word', gain];
}
