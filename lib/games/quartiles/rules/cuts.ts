import { MAX_TILES, TILE_LENGTHS } from './puzzle.ts';

const PREFIX = /^(?:un|re|de|in|im|ex|en|ad|dis|mis|pre|pro|con|com|sub|non|out|over|anti)$/;
const SUFFIX =
  /^(?:tion|sion|ment|ness|less|able|ible|ance|ence|ship|ing|ity|ous|ive|ful|ize|ist|ism|ate|ary|ant|ent|al|er|or|ic|ly)$/;
const ONE_SOUND = /ch|sh|th|ph|gh|ck|qu/;
const VOWEL = /[aeiouy]/;

/** Every way to cut a word into four tiles, the shortest first tile first. */
export function cutsOf(word: string, count = MAX_TILES): string[][] {
  if (count === 0) return word ? [] : [[]];
  return TILE_LENGTHS.filter((length) => length <= word.length).flatMap((length) =>
    cutsOf(word.slice(length), count - 1).map((rest) => [word.slice(0, length), ...rest]),
  );
}

function seamScore(before: string, after: string): number {
  if (ONE_SOUND.test(before.slice(-1) + after.charAt(0))) return -2;
  const shape = [...before.slice(-2), ...after.slice(0, 2)]
    .map((letter) => (VOWEL.test(letter) ? 'v' : 'c'))
    .join('');
  if (shape === 'vccv') return 2;
  if (shape.endsWith('vcv')) return 1.5;
  return shape.slice(1, 3) === 'vv' ? -1 : 0;
}

/** Higher for cuts at syllables and affixes, and for the short tiles that make many words. */
export function naturalness(cut: readonly string[]): number {
  const affixes = (PREFIX.test(cut[0] ?? '') ? 2 : 0) + (SUFFIX.test(cut.at(-1) ?? '') ? 2 : 0);
  return cut.reduce((score, tile, index) => {
    const seam = index > 0 ? seamScore(cut[index - 1] ?? '', tile) : 0;
    return score + seam - (VOWEL.test(tile) ? 0 : 1) - (tile.length === 4 ? 3 : 0);
  }, affixes);
}

/** The consonants that an English syllable can start and end with, around at least one vowel. */
const SAYABLE =
  /^(?:[bcfgps]l|[bcdfgptw]r|[cpstw]h|s[ckmnptw]|s[cpt]r|spl|[cst]hr|sch|[dt]w|[^aeiouy])?[aeiouy](?:.*[aeiouy])?(?:[^aeiouy]|[lr][^aeiouyhjqw]|n[cdgkst]|m[bps]|[cpst]h|s[kpt]|[cfp]t|ck|ght?|(?:([fstz])\1)|[dgkptw]s|w[ln]|[nrt]ch)?$/;

/** How many tiles of a cut cannot be said, such as NDD, RT and HWO. */
export const unsayableIn = (tiles: readonly string[]): number =>
  tiles.filter((tile) => !SAYABLE.test(tile)).length;
