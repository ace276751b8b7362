import * as v from 'valibot';
import { WORD_LENGTH, WORD_LENGTHS } from '../../games/wordle/rules/game.ts';
import { CLASSIC } from '../../guessing/palette.ts';
import { Time, textLike } from '../fields.ts';
import { defineKind, type Kind } from '../kind.ts';

const Colour = textLike(/^#[0-9a-f]{6}$/);

export type Setting<T> = Kind<{ value: T; stamp: number }> & { fallback: T };

/** Each setting is a record of its own, so that changes to two of them never compete. */
function defineSetting<T>(name: string, value: v.GenericSchema<T>, fallback: T): Setting<T> {
  return { ...defineKind(`setting.1.${name}`, v.strictObject({ value, stamp: Time })), fallback };
}

export const SETTINGS = {
  theme: defineSetting('theme', v.picklist(['system', 'light', 'dark']), 'system'),
  palette: defineSetting(
    'palette',
    v.strictObject({ correct: Colour, present: Colour, absent: Colour }),
    CLASSIC,
  ),
  shapes: defineSetting('shapes', v.boolean(), false),
  strip: defineSetting('strip', v.picklist(['alphabet', 'qwerty', 'hidden']), 'alphabet'),
  showTimer: defineSetting('showTimer', v.boolean(), true),
  showBadge: defineSetting('showBadge', v.boolean(), true),
  lockQuartiles: defineSetting('lockQuartiles', v.boolean(), true),
  length: defineSetting('length', v.picklist(WORD_LENGTHS), WORD_LENGTH),
  hardMode: defineSetting('hardMode', v.boolean(), false),
  realWordsOnly: defineSetting('realWordsOnly', v.boolean(), false),
};

export type Theme = typeof SETTINGS.theme.fallback;
