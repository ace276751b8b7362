import { readPuzzle } from '../../lib/games/quartiles/rules/puzzle-files.ts';

const { tiles, words } = readPuzzle(
  'ad mit tan ce un war ran ted agri cul tu ral po wer hou se th erm os tat|ad admit admittance admitted agricultural cultural house mitral poos pose pounce power powerhouse ran ranted sewer tan tat tatted thermos thermostat thwarted unwarranted war warranted',
);

/** A board of 25 words, worth 127 points, as it is saved: without its tiers. */
export const PUZZLE = { tiles, words };

export const QUARTILE_WORDS = [
  'admittance',
  'unwarranted',
  'agricultural',
  'powerhouse',
  'thermostat',
];

/** The same words, on a board that one more tile and Quartile tell from the others of its number. */
export function numberedPuzzle(number) {
  const letters = [number / 26, number].map((place) => String.fromCharCode(97 + (place % 26)));
  const marked = tiles.with(-1, `zz${letters.join('')}`);
  return { tiles: marked, words: [...words, marked.slice(-4).join('')].sort() };
}
