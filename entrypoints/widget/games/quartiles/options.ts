import { openQuartiles } from '../../../../components/games/quartiles/screen.tsx';
import { reportQuartiles } from '../../../../lib/games/quartiles/model/report.ts';
import { readOwnBoard } from '../../../../lib/games/quartiles/rules/own-board.ts';
import type { ResolveOptions } from '../../resolved-options.ts';

export const resolveQuartilesOptions: ResolveOptions = ({ words }, { mode }) => {
  const own = words === undefined ? undefined : readOwnBoard(words);
  return {
    embed: own ? { isSinglePuzzle: true } : { mode },
    usualMode: 'daily',
    puzzle: own ? String(own.tiles ?? own.words) : '',
    open(app, emit) {
      const screen = openQuartiles(app, { ownBoard: own });
      const { quartiles } = screen;
      return {
        screen,
        newGame: quartiles.newGame,
        dispose: reportQuartiles(quartiles, app.embed, emit),
      };
    },
  };
};
