import type { ReadonlySignal } from '@preact/signals';
import { batch, computed } from '@preact/signals';
import type { Day } from '../../calendar/day.ts';
import { dayAt } from '../../calendar/day.ts';
import type { AppModel } from '../../models/app.ts';
import { SAME_SITTING_MS, selectBoard, selectionEntry } from '../../models/daily/selection.ts';
import { choiceOf } from '../../models/settings.ts';
import { gameLanguages } from '../../storage/kinds/device.ts';
import type { Records } from '../../storage/store.ts';
import type { LanguageTag } from '../../words/languages/tags.ts';
import { LANGUAGE_TAGS, tagOf } from '../../words/languages/tags.ts';
import type { Mode } from '../records/device.ts';
import type { GameHistory } from '../records/languages.ts';
import { wordLanguageIn } from '../records/languages.ts';
import { GUESSING_SETTINGS } from '../records/settings.ts';

/** The languages on a game's screen. */
export type WordLanguages = {
  own: ReadonlySignal<LanguageTag>;
  /** That of a challenge which is on the board, if it is not the game's own. */
  guest: ReadonlySignal<LanguageTag | undefined>;
  /** Keeps the game in its language from now on, whatever sync brings or the interface is set to. */
  keep(): void;
};

export function followWordLanguages(app: AppModel, game: GameHistory): WordLanguages {
  const { records, save } = app.recordStore;
  const { today } = app.wallClock;
  // A page that opens on a later day shows the player's own daily. The light bulb leads back.
  const isSameSitting = LANGUAGE_TAGS.some((tag) => {
    const [timer] = game.kindsOf(tag).timers.read(records.peek(), 'challenge') ?? [];
    return timer && app.clock.now() - timer.ranAt < SAME_SITTING_MS;
  });
  const shownSince = isSameSitting ? 0 : today.peek();
  const stored = computed(() => gameLanguages.read(records.value, game.gameId));
  const own = computed(() =>
    wordLanguageIn(game, {
      records: records.value,
      today: today.peek(),
      interfaceTag: app.interfaceTag.value,
    }),
  );
  return {
    own,
    guest: computed(() => {
      const { tag: text, day = 0 } = stored.value?.guest ?? {};
      const tag = day >= shownSince ? tagOf(text) : undefined;
      const isShown = tag && game.kindsOf(tag).selections.read(records.value)?.challenge;
      return isShown && tag !== own.value ? tag : undefined;
    }),
    keep() {
      if (!stored.peek()?.tag)
        save(gameLanguages.entry({ ...stored.peek(), tag: own.peek() }, game.gameId));
    },
  };
}

/** The language of a game's own words, whether or not the game is on screen. */
export const wordLanguageOf = (app: AppModel, game: GameHistory): LanguageTag =>
  wordLanguageIn(game, {
    records: app.recordStore.records.peek(),
    today: app.wallClock.today.peek(),
    interfaceTag: app.interfaceTag.peek(),
  });

/** The record that lets a challenge be played in its language or, with none, ends that. */
export function guestEntry(app: AppModel, gameId: string, language?: LanguageTag): Records {
  const { tag } = gameLanguages.read(app.recordStore.records.peek(), gameId) ?? {};
  const guest = language && { tag: language, day: dayAt(app.clock.now()) };
  return gameLanguages.entry({ ...(tag && { tag }), ...(guest && { guest }) }, gameId);
}

/** Puts a day's puzzle in a language on a game's board. */
export function showDailyIn(app: AppModel, game: GameHistory, tag: LanguageTag, day: Day): void {
  app.recordStore.save({
    ...selectionEntry(app, game.kindsOf(tag).selections, { mode: 'daily', day }),
    ...gameLanguages.entry({ tag }, game.gameId),
  });
}

/** The player's choice from the list. A language that has not been played opens in the mode that they are in. */
export function chooseWordLanguage(
  app: AppModel,
  game: GameHistory,
  tag: LanguageTag,
  mode: Mode,
): void {
  const { records, save } = app.recordStore;
  const { selections } = game.kindsOf(tag);
  batch(() => {
    if (!selections.read(records.peek()))
      selectBoard(app, selections, { mode, day: app.wallClock.today.peek() });
    save(gameLanguages.entry({ tag }, game.gameId));
    choiceOf(app, GUESSING_SETTINGS.language).set(tag);
  });
}
