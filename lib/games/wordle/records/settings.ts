import * as v from 'valibot';
import { GUESSING_SETTINGS } from '../../../guessing/records/settings.ts';
import { defineSetting } from '../../../storage/kinds/settings.ts';

export const WORDLE_SETTINGS = {
  ...GUESSING_SETTINGS,
  length: defineSetting<number>('length', v.picklist([4, 5, 6, 7, 8]), 5),
  hardMode: defineSetting('hardMode', v.boolean(), false),
  /** It counts only with `hardMode` on. */
  strictMode: defineSetting('strictMode', v.boolean(), false),
  evasive: defineSetting('evasive', v.boolean(), false),
};
