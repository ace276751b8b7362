import { TILE_COUNT } from '../lib/games/quartiles/rules/puzzle.ts';
import { LANGUAGE_TAGS } from '../lib/words/languages/tags.ts';
import { printBoard } from './solve/quartiles.ts';
import { printAverages } from './solve/wordle.ts';

function refuse(reason: string): never {
  console.error(`${reason}\nUsage: npm run solve -- TILE…\n       npm run solve -- --language TAG`);
  process.exit(2);
}

async function solveWordle(given: readonly string[]): Promise<void> {
  const tag = LANGUAGE_TAGS.find((one) => one === given.join(' '));
  if (!tag) refuse(`Give one of these languages: ${LANGUAGE_TAGS.join(', ')}.`);
  await printAverages(tag);
}

async function solveQuartiles(tiles: readonly string[]): Promise<void> {
  const wrong = tiles.find((tile) => !/^[a-z]{2,4}$/i.test(tile));
  if (wrong) refuse(`"${wrong}" is not a tile: a tile is 2 to 4 letters from A to Z.`);
  if (tiles.length === 0 || tiles.length > TILE_COUNT) {
    refuse(`Give from 1 to ${TILE_COUNT} tiles, not ${tiles.length}.`);
  }
  await printBoard(tiles);
}

const given =
  process.argv
    .slice(2)
    .join(' ')
    .replace(/^--language=/, '--language ')
    .match(/[^\s,]+/g) ?? [];
await (given[0] === '--language' ? solveWordle(given.slice(1)) : solveQuartiles(given));
