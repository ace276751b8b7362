import type { Lexicon } from './lexicon.ts';
import { MAX_TILES, pointsFor } from './puzzle.ts';

export type Solution = {
  word: string;
  tiles: string[];
  points: number;
  /** It scores, but Perfect does not ask for it. */
  bonus?: true;
};

/** The first place, from `low` up to `high`, whose word does not sort before the text. */
function lowerBound(words: readonly string[], text: string, low: number, high: number): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle] ?? '') < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Every way of making one of the sorted words. A run of tiles that starts no word goes no further. */
export function spellings(tiles: readonly string[], words: readonly string[]): Solution[] {
  const found: Solution[] = [];
  const used: number[] = [];

  function extend(start: string, low: number, high: number): void {
    tiles.forEach((tile, place) => {
      if (used.includes(place)) return;
      const word = start + tile;
      const first = lowerBound(words, word, low, high);
      if (!words[first]?.startsWith(word)) return;
      used.push(place);
      if (words[first] === word) {
        found.push({
          word,
          tiles: used.map((one) => tiles[one] ?? ''),
          points: pointsFor(used.length),
        });
      }
      // "{" sorts just after "z".
      if (used.length < MAX_TILES) extend(word, first, lowerBound(words, `${word}{`, first, high));
      used.pop();
    });
  }

  extend('', 0, words.length);
  return found;
}

/**
 * Each word on a board once, by its best spelling: the most points first, then from A to Z.
 *
 * @throws RangeError if a tile is not made of the letters A to Z.
 */
export function solveBoard(tiles: readonly string[], lexicon: Lexicon): Solution[] {
  const wrong = tiles.find((tile) => !/^[a-z]+$/i.test(tile));
  if (wrong !== undefined) throw new RangeError(`The tile "${wrong}" must be letters from A to Z.`);
  const seen = new Set<string>();
  return spellings(
    tiles.map((tile) => tile.toLowerCase()),
    lexicon.words,
  )
    .sort((a, b) => b.points - a.points || (a.word < b.word ? -1 : 1))
    .filter(({ word }) => !seen.has(word) && seen.add(word))
    .map((one) => (lexicon.bonus?.has(one.word) ? { ...one, bonus: true } : one));
}
