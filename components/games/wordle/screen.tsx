import { computed, signal } from '@preact/signals';
import { createWordle, type Wordle } from '../../../lib/games/wordle/model/play.ts';
import type { WordleOptions } from '../../../lib/games/wordle/model/state.ts';
import { chosenLanguageIn } from '../../../lib/games/wordle/records/settings.ts';
import { languageOf } from '../../../lib/languages/index.ts';
import type { Language } from '../../../lib/languages/language.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { defineElements } from '../../elements/define.ts';
import type { App } from '../../shared/context.ts';
import type { GameScreen } from '../../shared/game-views.ts';
import { lazy } from '../../shared/lazy.tsx';
import { type Flips, followFlips } from './flips.ts';
import { WordleGame } from './WordleGame.tsx';

const DIALOGS = {
  stats: lazy(async () => (await import('./history-dialogs.ts')).StatsDialog),
  archive: lazy(async () => (await import('./history-dialogs.ts')).ArchiveDialog),
  help: lazy(async () => (await import('./Help.tsx')).HelpDialog),
};
const HelpSection = lazy(async () => (await import('./Help.tsx')).HelpSection);

type Playing = { wordle: Wordle; flips: Flips };

/** Each language of the words is a game of its own, which is opened when it is chosen. */
export function openWordle(
  app: App,
  options?: WordleOptions,
): GameScreen & { readonly wordle: Wordle } {
  defineElements();
  const chosen = computed(
    () => options?.language ?? languageOf(chosenLanguageIn(app.recordStore.records.value)),
  );

  function open(language: Language): Playing {
    const wordle = createWordle(app, { ...options, language });
    return { wordle, flips: followFlips(wordle, app.clock) };
  }

  function close({ wordle, flips }: Playing): void {
    flips.dispose();
    wordle.dispose();
  }

  const playing = signal(open(chosen.peek()));
  const stopFollowing = chosen.subscribe((language) => {
    if (language === playing.peek().wordle.language) return;
    close(playing.peek());
    playing.value = open(language);
  });

  return {
    get wordle() {
      return playing.value.wordle;
    },
    Board({ focus }) {
      const { wordle, flips } = playing.value;
      return <WordleGame wordle={wordle} flippedRows={flips.rows} focus={focus} />;
    },
    Dialog({ name, onClose }) {
      const View = DIALOGS[name];
      return <View wordle={playing.value.wordle} onClose={onClose} />;
    },
    get wordLanguage() {
      return chosen.value.tag;
    },
    get helpLabel() {
      return app.messages(wordleBoardMessages).help;
    },
    HelpSection,
    loadSettings: async () =>
      (await import('./settings.tsx')).wordleSettings(() => playing.value.wordle),
    isRevealing: computed(() => {
      const { wordle, flips } = playing.value;
      return flips.rows.value.length < wordle.rows.value.length && wordle.wasPlayedHere.value;
    }),
    playAnother() {
      const { wordle } = playing.peek();
      if (wordle.isOver.peek() || !wordle.game.peek()) wordle.newGame();
    },
    dispose() {
      stopFollowing();
      close(playing.peek());
    },
  };
}
