import * as v from 'valibot';
import { recordOf } from './fields.ts';
import { defineScratch } from './kind.ts';
import type { Epoch } from './kinds/install-and-sync.ts';
import { isEmpty, type Records, type Store } from './store.ts';

/** What one reset cleared on this device. The first release kept all resets together, with no epoch. */
export type Cleared = { key: string; epoch: Epoch | undefined; records: Records };

const SomeRecords = recordOf(v.string(), v.unknown());
const byEpoch = defineScratch('aside.1.reset', SomeRecords, { reading: 'on-demand' });
const ofFirstRelease = defineScratch('aside.1.before-reset', SomeRecords, { reading: 'on-demand' });

export const CLEARED_KINDS = [byEpoch, ofFirstRelease];

export const clearedKey = ({ day, count }: Epoch): string => byEpoch.key(`${day}-${count}`);

/** The resets among these records that have not been undone, the latest first. */
export function clearedIn(records: Records): Cleared[] {
  const dated = byEpoch.readEach(records).map(([id, cleared]) => {
    const [day = 0, count = 0] = id.split('-').map(Number);
    return { key: byEpoch.key(id), epoch: { day, count }, records: cleared };
  });
  const undated = {
    key: ofFirstRelease.key(),
    epoch: undefined,
    records: ofFirstRelease.read(records) ?? {},
  };
  return [...dated, undated]
    .filter((cleared) => !isEmpty(cleared.records))
    .sort((a, b) => b.key.localeCompare(a.key, 'en', { numeric: true }));
}

export async function readCleared(store: Store): Promise<Cleared[]> {
  const isCleared = (key: string): boolean =>
    CLEARED_KINDS.some(({ prefix }) => key.startsWith(prefix));
  return clearedIn(await store.get((await store.keys()).filter(isCleared)));
}
