import { computed } from '@preact/signals';
import { createWordle, type Wordle } from '../../../lib/games/wordle/model/play.ts';
import type { WordleOptions } from '../../../lib/games/wordle/model/state.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { defineElements } from '../../elements/define.ts';
import type { App } from '../../shared/context.ts';
import type { GameScreen } from '../../shared/game-views.ts';
import { lazy } from '../../shared/lazy.tsx';
import { followFlips } from './flips.ts';
import { WordleGame } from './WordleGame.tsx';

const DIALOGS = {
  stats: lazy(async () => (await import('./history-dialogs.ts')).StatsDialog),
  archive: lazy(async () => (await import('./history-dialogs.ts')).ArchiveDialog),
  help: lazy(async () => (await import('./Help.tsx')).HelpDialog),
};
const HelpSection = lazy(async () => (await import('./Help.tsx')).HelpSection);

export function openWordle(app: App, options?: WordleOptions): GameScreen & { wordle: Wordle } {
  defineElements();
  const wordle = createWordle(app, options);
  const flips = followFlips(wordle, app.clock);
  return {
    wordle,
    Board: ({ focus }) => <WordleGame wordle={wordle} flippedRows={flips.rows} focus={focus} />,
    Dialog({ name, onClose }) {
      const View = DIALOGS[name];
      return <View wordle={wordle} onClose={onClose} />;
    },
    helpLabel: app.messages(wordleBoardMessages).help,
    HelpSection,
    loadSettings: async () => (await import('./settings.tsx')).wordleSettings(wordle),
    isRevealing: computed(
      () => flips.rows.value.length < wordle.rows.value.length && wordle.wasPlayedHere.value,
    ),
    playAnother() {
      if (wordle.isOver.peek() || !wordle.game.peek()) wordle.newGame();
    },
    dispose() {
      flips.dispose();
      wordle.dispose();
    },
  };
}
