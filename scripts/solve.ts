import { loadLexicon } from '../lib/games/quartiles/rules/lexicon.ts';
import {
  FULL_SET_POINTS,
  MAX_TILES,
  QUARTILES,
  TILE_COUNT,
} from '../lib/games/quartiles/rules/puzzle.ts';
import { solveBoard } from '../lib/games/quartiles/rules/solve.ts';

function refuse(reason: string): never {
  console.error(`${reason}\nUsage: npm run solve -- TILE…`);
  process.exit(2);
}

const tiles =
  process.argv
    .slice(2)
    .join(' ')
    .match(/[^\s,]+/g) ?? [];
const wrong = tiles.find((tile) => !/^[a-z]{2,4}$/i.test(tile));
if (wrong) refuse(`"${wrong}" is not a tile: a tile is 2 to 4 letters from A to Z.`);
if (tiles.length === 0 || tiles.length > TILE_COUNT) {
  refuse(`Give from 1 to ${TILE_COUNT} tiles, not ${tiles.length}.`);
}

const solutions = solveBoard(tiles, await loadLexicon());
for (const { word, tiles: used, points, bonus } of solutions) {
  console.log(`${word.padEnd(17)} ${points}  ${used.join('-')}${bonus ? '  (bonus)' : ''}`);
}
const hasBonus = solutions.filter((one) => one.tiles.length === MAX_TILES).length >= QUARTILES;
const total = solutions.reduce((sum, { points }) => sum + points, hasBonus ? FULL_SET_POINTS : 0);
console.log(
  `\n${solutions.length} words, ${total} points${hasBonus ? ` with the bonus of ${FULL_SET_POINTS}` : ''}`,
);
