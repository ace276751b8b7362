import { batch, computed, type ReadonlySignal } from '@preact/signals';
import type { AppModel } from '../../models/app.ts';
import { selectBoard } from '../../models/daily/selection.ts';
import { type HeldSettings, holdSettings } from '../../models/held-settings.ts';
import { choiceOf, heldEntriesWith } from '../../models/settings.ts';
import { type LanguageTag, tagOf } from '../../words/languages/tags.ts';
import type { Mode } from '../records/device.ts';
import type { GuessingKinds } from '../records/kinds.ts';
import { chosenLanguageIn, GUESSING_SETTINGS } from '../records/settings.ts';

/** The settings that decide which of a game's boards is on screen, and the language that they give. */
export function holdScreen(
  app: AppModel,
  gameId: string,
): HeldSettings & { language: ReadonlySignal<LanguageTag> } {
  const held = holdSettings(app, `${gameId}-screen`);
  const { current } = held.choiceOf(GUESSING_SETTINGS.language);
  return { ...held, language: computed(() => tagOf(current.value) ?? 'en') };
}

/** Puts a language's games on the board. The setting is written only if it changes. */
export function chooseWordLanguage(app: AppModel, tag: LanguageTag): void {
  const { records, save } = app.recordStore;
  const { language } = GUESSING_SETTINGS;
  if (chosenLanguageIn(records.peek()) !== tag) choiceOf(app, language).set(tag);
  else save(heldEntriesWith(records.peek(), language, language.valueIn(records.peek())));
}

/**
 * The same from the board. A language that has not been played opens in the mode that the player is in.
 *
 * @param kinds Those of the game on the board, in the new language.
 */
export function switchWordLanguage(
  app: AppModel,
  tag: LanguageTag,
  { selections }: GuessingKinds,
  mode: Mode,
): void {
  batch(() => {
    if (!selections.read(app.recordStore.records.peek()))
      selectBoard(app, selections, { mode, day: app.wallClock.today.peek() });
    chooseWordLanguage(app, tag);
  });
}
