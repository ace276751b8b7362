import * as v from 'valibot';
import { defineSetting } from '../../storage/kinds/settings.ts';

/** The settings that the guessing games share. */
export const GUESSING_SETTINGS = {
  /**
   * The language that was last chosen in any game, for games and devices that have none of their
   * own. Any text, so that one from a later version does not count as a damaged record.
   */
  language: defineSetting('wordLanguage', v.string(), 'en'),
  realWordsOnly: defineSetting('realWordsOnly', v.boolean(), false),
  strip: defineSetting('strip', v.picklist(['alphabet', 'qwerty', 'hidden']), 'alphabet'),
  showTimer: defineSetting('showTimer', v.boolean(), true),
};
