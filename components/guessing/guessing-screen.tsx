import type { ReadonlySignal } from '@preact/signals';
import { computed, effect, signal } from '@preact/signals';
import type { Play } from '../../lib/guessing/model/play.ts';
import { followWordLanguages, guestEntry } from '../../lib/guessing/model/word-language.ts';
import { knownLanguageIn } from '../../lib/guessing/records/languages.ts';
import { selectionEntry } from '../../lib/models/daily/selection.ts';
import { languageOf } from '../../lib/words/languages/index.ts';
import type { Language } from '../../lib/words/languages/language.ts';
import type { App } from '../app/context.ts';
import type { GameScreen } from '../app/game-views.ts';
import { defineElements } from '../elements/define.ts';
import type { Flips } from './flips.ts';
import { followFlips } from './flips.ts';
import { GuessingGame } from './GuessingGame.tsx';
import type { GuessingParts, Playing } from './parts.ts';
import { shareableOf } from './sharing.ts';

/** The screen of a guessing game, with the model of the language on the board. */
export type GuessingScreen<P extends Play> = GameScreen & { playing: ReadonlySignal<Playing<P>> };

type Opened<P extends Play> = Playing<P> & { flips: Flips };

function close({ play, flips }: Opened<Play>): void {
  flips.dispose();
  play.dispose();
}

/**
 * Each language of the words is a game of its own, which is opened when it is chosen. A challenge
 * in another language is opened beside it, and any way out of the challenge leads back to it.
 *
 * @param fixedLanguage In place of the player's choice.
 */
export function openGuessingScreen<P extends Play>(
  app: App,
  parts: GuessingParts<P>,
  create: (language: Language) => P,
  fixedLanguage: Language | undefined,
): GuessingScreen<P> {
  defineElements();
  const { history } = parts;
  const languages = fixedLanguage ? undefined : followWordLanguages(app, history);
  const ownLanguage = computed(() => fixedLanguage ?? languageOf(languages?.own.value));
  const open = (play: P): Opened<P> => ({ play, flips: followFlips(play, app.clock) });

  const own = signal(open(create(ownLanguage.peek())));
  const guest = signal<Opened<P>>();
  const playing = computed(() => guest.value ?? own.value);

  function leaveGuest(): P {
    const left = guest.peek()?.play.kinds.selections;
    app.recordStore.save({
      // Or choosing that language later would open the challenge, and not its daily.
      ...(left && selectionEntry(app, left, { mode: 'daily', day: app.wallClock.today.peek() })),
      ...guestEntry(app, history.gameId),
    });
    return own.peek().play;
  }

  const show: Play['show'] = (mode, day) => leaveGuest().show(mode, day);

  function newGameAfterGuest(): void {
    const play = leaveGuest();
    if (play.slot.peek() !== 'unlimited' || play.isOver.peek()) play.newGame();
    else if (play.used.peek() > 0) app.toast.show(app.messages('guessingPlay').backToUnfinished);
  }

  // Someone who already plays keeps their language.
  if (knownLanguageIn(history, app.recordStore.records.peek(), app.wallClock.today.peek()))
    languages?.keep();

  const stops = [
    ownLanguage.subscribe((language) => {
      if (language === own.peek().play.language) return;
      close(own.peek());
      own.value = open(create(language));
    }),
    languages?.guest.subscribe((tag) => {
      const last = guest.peek();
      if (last) close(last);
      guest.value = tag && open({ ...create(languageOf(tag)), show, newGame: newGameAfterGuest });
    }),
    effect(() => {
      const { game, letters, challenge } = own.value.play;
      const isBegun = !challenge.value && (game.value || letters.value);
      if (isBegun && app.recordStore.isCurrent.value) languages?.keep();
    }),
  ];

  return {
    playing,
    Board({ focus }) {
      const { play, flips } = playing.value;
      return <GuessingGame play={play} parts={parts} flipped={flips.count} focus={focus} />;
    },
    Dialog(props) {
      // A challenge counts in no stats, so those and the archive stay the player's own.
      const isOfOwn = guest.value && props.name !== 'help';
      const { play: shown } = playing.value;
      const play = isOfOwn
        ? { ...own.value.play, mode: shown.mode, challenge: shown.challenge, show }
        : shown;
      return <parts.GameDialog play={play} {...props} />;
    },
    wordLanguage: computed(() => ownLanguage.value.tag),
    shareable: computed(() => {
      const { play, flips } = playing.value;
      return shareableOf(play, flips.count.value >= play.used.value, parts.wasStrict?.(play));
    }),
    isUnderway: computed(() => {
      const { game, letters, challenge, isOver } = playing.value.play;
      return !isOver.value && !!(game.value?.guesses[0] || letters.value || challenge.value);
    }),
    isRevealing: computed(() => {
      const { play, flips } = playing.value;
      return flips.count.value < play.used.value && play.wasPlayedHere.value;
    }),
    playAnother() {
      const { play } = playing.peek();
      if (play.isOver.peek() || !play.game.peek()) play.newGame();
    },
    dispose() {
      for (const stop of stops) stop?.();
      for (const opened of [own.peek(), guest.peek()]) if (opened) close(opened);
    },
  };
}
