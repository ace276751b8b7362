import { loadLexicon } from '../../lib/games/quartiles/rules/lexicon.ts';
import { FULL_SET_POINTS, MAX_TILES, QUARTILES } from '../../lib/games/quartiles/rules/puzzle.ts';
import { solveBoard } from '../../lib/games/quartiles/rules/solve.ts';

export async function printBoard(tiles: readonly string[]): Promise<void> {
  const solutions = solveBoard(tiles, await loadLexicon());
  for (const { word, tiles: used, points, bonus } of solutions) {
    console.log(`${word.padEnd(17)} ${points}  ${used.join('-')}${bonus ? '  (bonus)' : ''}`);
  }
  const hasBonus = solutions.filter((one) => one.tiles.length === MAX_TILES).length >= QUARTILES;
  const total = solutions.reduce((sum, { points }) => sum + points, hasBonus ? FULL_SET_POINTS : 0);
  console.log(
    `\n${solutions.length} words, ${total} points${hasBonus ? ` with the bonus of ${FULL_SET_POINTS}` : ''}`,
  );
}
