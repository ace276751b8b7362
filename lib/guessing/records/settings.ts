import * as v from 'valibot';
import type { LanguageTag } from '../../languages/tags.ts';
import { tagOf } from '../../languages/tags.ts';
import { defineSetting } from '../../storage/kinds/settings.ts';
import type { Records } from '../../storage/store.ts';

/** The settings that the guessing games share. */
export const GUESSING_SETTINGS = {
  /** Any text, so that a language of a later version is no damage here. */
  language: defineSetting('wordLanguage', v.string(), 'en'),
  realWordsOnly: defineSetting('realWordsOnly', v.boolean(), false),
  strip: defineSetting('strip', v.picklist(['alphabet', 'qwerty', 'hidden']), 'alphabet'),
  showTimer: defineSetting('showTimer', v.boolean(), true),
};

/** The language of the words that the player has chosen. */
export const chosenLanguageIn = (records: Records): LanguageTag =>
  tagOf(GUESSING_SETTINGS.language.valueIn(records)) ?? 'en';
