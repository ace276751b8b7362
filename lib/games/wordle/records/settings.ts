import * as v from 'valibot';
import { type LanguageTag, tagOf } from '../../../languages/tags.ts';
import { defineSetting } from '../../../storage/kinds/settings.ts';
import type { Records } from '../../../storage/store.ts';

export const WORDLE_SETTINGS = {
  length: defineSetting<number>('length', v.picklist([4, 5, 6, 7, 8]), 5),
  /** Any text, so that a language of a later version is no damage here. */
  language: defineSetting('wordLanguage', v.string(), 'en'),
  hardMode: defineSetting('hardMode', v.boolean(), false),
  realWordsOnly: defineSetting('realWordsOnly', v.boolean(), false),
  strip: defineSetting('strip', v.picklist(['alphabet', 'qwerty', 'hidden']), 'alphabet'),
  showTimer: defineSetting('showTimer', v.boolean(), true),
};

/** The language of the words that the player has chosen. */
export const chosenLanguageIn = (records: Records): LanguageTag =>
  tagOf(WORDLE_SETTINGS.language.valueIn(records)) ?? 'en';
