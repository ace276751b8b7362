import { batch } from '@preact/signals';
import type { LanguageTag } from '../../languages/tags.ts';
import type { AppModel } from '../../models/app.ts';
import { selectBoard } from '../../models/daily/selection.ts';
import { choiceOf } from '../../models/settings.ts';
import type { Mode } from '../records/device.ts';
import type { GuessingKinds } from '../records/kinds.ts';
import { chosenLanguageIn, GUESSING_SETTINGS } from '../records/settings.ts';

/** Puts a language's games on the board. The setting is written only if it changes. */
export function chooseWordLanguage(app: AppModel, tag: LanguageTag): void {
  if (chosenLanguageIn(app.recordStore.records.peek()) !== tag)
    choiceOf(app, GUESSING_SETTINGS.language).set(tag);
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
