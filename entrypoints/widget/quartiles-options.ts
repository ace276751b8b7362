import { reportQuartiles } from '../../lib/games/quartiles/model/report.ts';
import { judgeOwnBoard, readOwnBoard } from '../../lib/games/quartiles/rules/own-board.ts';
import type { Puzzle } from '../../lib/games/quartiles/rules/puzzle.ts';
import type { Planner } from './resolved-options.ts';

export const planQuartiles: Planner = async ({ words }, { mode }) => {
  if (words === undefined) return { embed: { mode }, puzzle: '', reportQuartiles };
  const own = readOwnBoard(words);

  async function loadOwnBoard(): Promise<Puzzle> {
    const { puzzle, flaws } = await judgeOwnBoard(own);
    // For the site's owner. The board can be played all the same.
    if (flaws.length > 0)
      console.warn(
        '<quartiles-game>: this board is not quite fair.',
        ...flaws.map(({ message }) => message),
      );
    return puzzle;
  }

  return {
    embed: { isSinglePuzzle: true, loadOwnBoard },
    puzzle: String(own.tiles ?? own.words),
    reportQuartiles,
  };
};
