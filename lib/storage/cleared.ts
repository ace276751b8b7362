import { isObject } from './is-object.ts';
import type { Epoch } from './kinds/install-and-sync.ts';
import { isEmpty, type Records, type Store } from './store.ts';

/** What one reset cleared on this device. Older builds kept all resets together, with no epoch. */
export type Cleared = { key: string; epoch: Epoch | undefined; records: Records };

const KEY = /^aside\.1\.(?:before-reset|reset\.(\d+)-(\d+))$/;

export const clearedKey = ({ day, count }: Epoch): string => `aside.1.reset.${day}-${count}`;

export const clearedEntry = (epoch: Epoch, records: Records): Records => ({
  [clearedKey(epoch)]: records,
});

/** The resets that have not been undone, the latest first. */
export async function readCleared(store: Store): Promise<Cleared[]> {
  const stored = await store.get((await store.keys()).filter((key) => KEY.test(key)));
  return Object.entries(stored)
    .flatMap(([key, records]) => {
      const [, day, count] = KEY.exec(key) ?? [];
      const epoch = day ? { day: Number(day), count: Number(count) } : undefined;
      return isObject(records) && !isEmpty(records) ? [{ key, epoch, records }] : [];
    })
    .sort((a, b) => b.key.localeCompare(a.key, 'en', { numeric: true }));
}
