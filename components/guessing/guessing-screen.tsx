import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Play } from '../../lib/guessing/model/play.ts';
import { holdScreen } from '../../lib/guessing/model/word-language.ts';
import { languageOf } from '../../lib/words/languages/index.ts';
import type { Language } from '../../lib/words/languages/language.ts';
import type { App } from '../app/context.ts';
import type { GameScreen } from '../app/game-views.ts';
import { defineElements } from '../elements/define.ts';
import { type Flips, followFlips } from './flips.ts';
import { GuessingGame } from './GuessingGame.tsx';
import type { GuessingParts, Playing } from './parts.ts';

/** The screen of a guessing game, with the model of the language on the board. */
export type GuessingScreen<P extends Play> = GameScreen & { playing: ReadonlySignal<Playing<P>> };

/**
 * Each language of the words is a game of its own, which is opened when it is chosen.
 *
 * @param fixedLanguage In place of the player's choice.
 */
export function openGuessingScreen<P extends Play>(
  app: App,
  gameId: string,
  parts: GuessingParts<P>,
  create: (language: Language) => P,
  fixedLanguage: Language | undefined,
): GuessingScreen<P> {
  defineElements();
  const held = holdScreen(app, gameId);
  const chosen = computed(() => fixedLanguage ?? languageOf(held.language.value));

  function open(language: Language): Playing<P> & { flips: Flips } {
    const play = create(language);
    return { play, flips: followFlips(play, app.clock) };
  }

  const playing = signal(open(chosen.peek()));

  function close(): void {
    const { play, flips } = playing.peek();
    flips.dispose();
    play.dispose();
  }

  const stopFollowing = chosen.subscribe((language) => {
    if (language === playing.peek().play.language) return;
    close();
    playing.value = open(language);
  });

  return {
    playing,
    Board({ focus }) {
      const { play, flips } = playing.value;
      return <GuessingGame play={play} parts={parts} flipped={flips.count} focus={focus} />;
    },
    Dialog: (props) => <parts.GameDialog play={playing.value.play} {...props} />,
    wordLanguage: computed(() => chosen.value.tag),
    isRevealing: computed(() => {
      const { play, flips } = playing.value;
      return flips.count.value < play.used.value && play.wasPlayedHere.value;
    }),
    playAnother() {
      const { play } = playing.peek();
      if (play.isOver.peek() || !play.game.peek()) play.newGame();
    },
    dispose() {
      stopFollowing();
      close();
    },
  };
}
