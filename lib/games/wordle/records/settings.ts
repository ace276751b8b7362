import * as v from 'valibot';
import { defineSetting } from '../../../storage/kinds/settings.ts';

export const WORDLE_SETTINGS = {
  length: defineSetting<number>('length', v.picklist([4, 5, 6, 7, 8]), 5),
  hardMode: defineSetting('hardMode', v.boolean(), false),
  realWordsOnly: defineSetting('realWordsOnly', v.boolean(), false),
  strip: defineSetting('strip', v.picklist(['alphabet', 'qwerty', 'hidden']), 'alphabet'),
  showTimer: defineSetting('showTimer', v.boolean(), true),
};
