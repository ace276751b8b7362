import { computed, type ReadonlySignal } from '@preact/signals';
import type { Clock } from '../calendar/clock.ts';
import { type Flag, flags, lastGame } from '../storage/kinds/device.ts';
import { SETTINGS, type Setting } from '../storage/kinds/settings.ts';
import type { RecordStore } from './record-store.ts';

/** Something that the player sets, kept in the store. */
export type Choice<T> = { current: ReadonlySignal<T>; set(value: T): void };

export type Settings = {
  [Name in keyof typeof SETTINGS]: Choice<(typeof SETTINGS)[Name]['fallback']>;
} & Record<Flag, Choice<boolean>> & { game: Choice<'wordle' | 'quartiles'> };

export function createSettings(recordStore: RecordStore, clock: Clock): Settings {
  function setting<T>(kind: Setting<T>): Choice<T> {
    const stored = computed(() => kind.read(recordStore.records.value));
    return {
      current: computed(() => stored.value?.value ?? kind.fallback),
      set(value) {
        // Later than the value it replaces, even if that came from a device whose clock is ahead.
        const stamp = Math.max(clock.now(), (stored.peek()?.stamp ?? 0) + 1);
        recordStore.save(kind.entry({ value, stamp }));
      },
    };
  }

  const flag = (name: Flag): Choice<boolean> => ({
    current: computed(() => flags.read(recordStore.records.value, name) ?? false),
    set: (value) => recordStore.save(flags.entry(value, name)),
  });

  return {
    theme: setting(SETTINGS.theme),
    palette: setting(SETTINGS.palette),
    shapes: setting(SETTINGS.shapes),
    strip: setting(SETTINGS.strip),
    showTimer: setting(SETTINGS.showTimer),
    showBadge: setting(SETTINGS.showBadge),
    lockQuartiles: setting(SETTINGS.lockQuartiles),
    length: setting(SETTINGS.length),
    hardMode: setting(SETTINGS.hardMode),
    realWordsOnly: setting(SETTINGS.realWordsOnly),
    folded: flag('folded'),
    topSites: flag('topSites'),
    game: {
      current: computed(() => lastGame.read(recordStore.records.value) ?? 'wordle'),
      set: (game) => recordStore.save(lastGame.entry(game)),
    },
    muted: flag('muted'),
    resetHeard: flag('resetHeard'),
    damageFound: flag('damageFound'),
  };
}
