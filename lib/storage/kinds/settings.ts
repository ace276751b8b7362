import * as v from 'valibot';
import { CLASSIC } from '../../tiles.ts';
import { isPossibleTime, Time, textLike } from '../fields.ts';
import { definePlayerData, type Kind, keptByReset } from '../kind.ts';
import { highest } from '../merge.ts';
import type { Records } from '../store.ts';

export type Setting<T> = Kind<{ value: T; stamp: number }> & {
  fallback: T;
  /** What the player has set, or else the fallback. */
  valueIn(records: Records): T;
};

/** Each setting is a record of its own, so that changes to two of them never compete. */
export function defineSetting<T>(name: string, value: v.GenericSchema<T>, fallback: T): Setting<T> {
  const kind = definePlayerData<{ value: T; stamp: number }>(
    `setting.1.${name}`,
    v.strictObject({ value, stamp: Time }),
    {
      merge: highest(({ stamp }) => stamp),
      isSynced: true,
      isPossible: ({ stamp }, id) => isPossibleTime(stamp) && id === '',
      afterReset: keptByReset,
    },
  );
  return { ...kind, fallback, valueIn: (records) => kind.read(records)?.value ?? fallback };
}

const Colour = textLike(/^#[0-9a-f]{6}$/);

/** The settings that belong to no one game. */
export const SETTINGS = {
  theme: defineSetting('theme', v.picklist(['system', 'light', 'dark']), 'system'),
  palette: defineSetting(
    'palette',
    v.strictObject({ correct: Colour, present: Colour, absent: Colour }),
    CLASSIC,
  ),
  // Any text, so that a background from a later version does not count as a damaged record.
  backdrop: defineSetting('backdrop', v.string(), 'daylight'),
  /** The interface's language. Any text other than a known tag means the browser's. */
  language: defineSetting('language', v.string(), ''),
  clock: defineSetting('clock', v.picklist(['tiles', 'plain', 'none']), 'tiles'),
  clockHours: defineSetting('clockHours', v.picklist(['auto', 'h12', 'h23']), 'auto'),
  shapes: defineSetting('shapes', v.boolean(), false),
  showBadge: defineSetting('showBadge', v.boolean(), true),
};
