export const QUARTILES = 5;
export const MAX_TILES = 4;
export const TILE_COUNT = QUARTILES * MAX_TILES;
export const TILE_LENGTHS = [2, 3, 4];
/** The points for finding all five Quartiles. */
export const FULL_SET_POINTS = 40;

/** A board and its accepted words. The tiles are in order: each run of four spells a Quartile. */
export type Puzzle = {
  tiles: string[];
  words: string[];
  title?: string;
  /** The words that score, but that Perfect does not ask for. They are never saved with a game. */
  bonus?: string[];
};

export const requiredWords = ({ words, bonus }: Puzzle): string[] =>
  words.filter((word) => !bonus?.includes(word));

export const pointsFor = (tileCount: number): number => 2 ** (tileCount - 1);

/** The places of a Quartile's tiles, by its number from 0. */
export const placesOf = (quartile: number): number[] =>
  Array.from({ length: MAX_TILES }, (_, offset) => quartile * MAX_TILES + offset);

export const wordOf = (places: readonly number[], tiles: readonly string[]): string =>
  places.map((place) => tiles[place]).join('');

export function quartilesOf(tiles: readonly string[]): string[] {
  return Array.from({ length: QUARTILES }, (_, quartile) => wordOf(placesOf(quartile), tiles));
}

/** The places of the most tiles that spell a word; none if it cannot be spelled. */
export function spell(word: string, tiles: readonly string[], used: number[] = []): number[] {
  if (!word) return used;
  if (used.length === MAX_TILES) return [];
  let best: number[] = [];
  for (const [place, tile] of tiles.entries()) {
    if (!word.startsWith(tile) || used.includes(place)) continue;
    const spelled = spell(word.slice(tile.length), tiles, [...used, place]);
    if (spelled.length > best.length) best = spelled;
  }
  return best;
}

/** A made board can have a four-tile word besides its five. It scores 8, and is no Quartile. */
export const isExtraFourTile = (word: string, tiles: readonly string[]): boolean =>
  spell(word, tiles).length === MAX_TILES && !quartilesOf(tiles).includes(word);

/** What these words are worth together, with the extra points if they hold all five Quartiles. */
export function scoreOf(words: readonly string[], tiles: readonly string[]): number {
  const extra = quartilesOf(tiles).every((word) => words.includes(word)) ? FULL_SET_POINTS : 0;
  return words.reduce((score, word) => score + pointsFor(spell(word, tiles).length), extra);
}
