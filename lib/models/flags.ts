import { computed } from '@preact/signals';
import { type Flag, flags } from '../storage/kinds/device.ts';
import type { RecordStore } from './record-store/index.ts';
import type { Choice } from './settings.ts';

export type { Flag };

/** A switch that stays on this device. */
export const flagOf = ({ records, save }: RecordStore, name: Flag): Choice<boolean> => ({
  current: computed(() => flags.read(records.value, name) ?? false),
  set: (value) => save(flags.entry(value, name)),
});

export const sharesInWords = ({ recordStore }: { recordStore: RecordStore }): boolean =>
  flagOf(recordStore, 'sharesInWords').current.peek();
