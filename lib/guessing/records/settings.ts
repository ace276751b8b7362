import * as v from 'valibot';
import { defineSetting } from '../../storage/kinds/settings.ts';
import type { Records } from '../../storage/store.ts';
import { type LanguageTag, tagOf } from '../../words/languages/tags.ts';

/** The settings that the guessing games share. */
export const GUESSING_SETTINGS = {
  /** Any text, so that a language from a later version does not count as a damaged record. */
  language: defineSetting('wordLanguage', v.string(), 'en'),
  realWordsOnly: defineSetting('realWordsOnly', v.boolean(), false),
  strip: defineSetting('strip', v.picklist(['alphabet', 'qwerty', 'hidden']), 'alphabet'),
  showTimer: defineSetting('showTimer', v.boolean(), true),
};

/** The language of the words that the player has chosen. */
export const chosenLanguageIn = (records: Records): LanguageTag =>
  tagOf(GUESSING_SETTINGS.language.valueIn(records)) ?? 'en';
