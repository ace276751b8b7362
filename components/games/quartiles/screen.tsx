import { computed } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { QuartilesOptions } from '../../../lib/games/quartiles/model/board.ts';
import { createQuartiles, type Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { boardBodyOf } from '../../../lib/games/quartiles/rules/carried-game.ts';
import { isDecided, isFinished } from '../../../lib/games/quartiles/rules/game.ts';
import { hasHadEnoughOf } from '../../../lib/models/daily/day-notes.ts';
import type { App } from '../../app/context.ts';
import type { GameScreen } from '../../app/game-views.ts';
import { ArchiveDialog } from './ArchiveDialog.tsx';
import { HelpDialog } from './HelpDialog.tsx';
import { QuartilesGame } from './QuartilesGame.tsx';
import { StatsDialog } from './StatsDialog.tsx';

const DIALOGS = {
  stats: StatsDialog,
  archive: ArchiveDialog,
  help: HelpDialog,
};

export function openQuartiles(
  app: App,
  options?: QuartilesOptions,
): GameScreen & { quartiles: Quartiles } {
  const quartiles = createQuartiles(app, options);

  return {
    quartiles,
    Board({ focus }) {
      // A player who comes back to this game on a later day gets that day's board.
      useLayoutEffect(quartiles.reopen, []);
      return <QuartilesGame quartiles={quartiles} focus={focus} />;
    },
    Dialog({ name, onClose }) {
      const View = DIALOGS[name];
      return <View quartiles={quartiles} onClose={onClose} />;
    },
    shareable: computed(() => {
      const [game, selected] = [quartiles.game.value, quartiles.selected.value];
      return (
        game && {
          puzzle: game.tiles.join(' '),
          isDealt: selected.mode === 'unlimited',
          body: isDecided(game) ? boardBodyOf(game, dayShown(selected)) : undefined,
        }
      );
    }),
    isUnderway: computed(() => {
      const game = quartiles.game.value;
      const day = dayShown(quartiles.selected.value);
      const hadEnough = day !== undefined && hasHadEnoughOf(app, 'quartiles', day);
      return !!game && game.found.length > 0 && !isDecided(game) && !hadEnough;
    }),
    playAnother() {
      const game = quartiles.game.peek();
      const isDone = quartiles.slot.peek() === 'daily' ? isDecided : isFinished;
      if (game && isDone(game)) quartiles.newGame();
    },
    dispose: quartiles.dispose,
  };
}
