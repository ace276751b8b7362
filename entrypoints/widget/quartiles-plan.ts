import { reportQuartiles } from '../../lib/models/quartiles/report.ts';
import type { Puzzle } from '../../lib/quartiles/puzzle.ts';
import { judgeOwnBoard, readOwnBoard } from '../../lib/widget/own-board.ts';
import type { Planner } from './plan.ts';

export const planQuartiles: Planner = async ({ words }, { mode }) => {
  if (words === undefined) return { terms: { mode }, puzzle: '', reportQuartiles };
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
    terms: { isSinglePuzzle: true, loadOwnBoard },
    puzzle: String(own.tiles ?? own.words),
    reportQuartiles,
  };
};
