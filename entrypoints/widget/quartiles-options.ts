import { openQuartiles } from '../../components/games/quartiles/screen.tsx';
import { reportQuartiles } from '../../lib/games/quartiles/model/report.ts';
import type { OwnBoard } from '../../lib/games/quartiles/rules/own-board.ts';
import { judgeOwnBoard, readOwnBoard } from '../../lib/games/quartiles/rules/own-board.ts';
import type { Puzzle } from '../../lib/games/quartiles/rules/puzzle.ts';
import type { ResolveOptions } from './resolved-options.ts';

async function loadOwnBoard(own: OwnBoard): Promise<Puzzle> {
  const { puzzle, flaws } = await judgeOwnBoard(own);
  // For the site's owner. The board can be played all the same.
  if (flaws.length > 0) {
    const { quartilesCreatorMessages: t } = await import(
      '../../lib/messages/en/quartiles/creator.ts'
    );
    console.warn(t.unfairOwnBoard, ...flaws.map(t.flaw));
  }
  return puzzle;
}

export const resolveQuartilesOptions: ResolveOptions = async ({ words }, { mode }) => {
  const own = words === undefined ? undefined : readOwnBoard(words);
  return {
    embed: own ? { isSinglePuzzle: true } : { mode },
    usualMode: 'daily',
    puzzle: own ? String(own.tiles ?? own.words) : '',
    open(app, emit) {
      const screen = openQuartiles(app, { loadOwnBoard: own && (() => loadOwnBoard(own)) });
      const { quartiles } = screen;
      return {
        screen,
        newGame: quartiles.newGame,
        stopReporting: reportQuartiles(quartiles, app.embed, emit),
      };
    },
  };
};
