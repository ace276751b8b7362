import type { Day } from '../calendar/day.ts';
import type { Random } from '../random/id.ts';
import { isObject, isSame } from './canonical.ts';
import { newInstall } from './install.ts';
import type { Epoch } from './kinds/device.ts';
import { epochs } from './kinds/device.ts';
import { onDemandKeys } from './read.ts';
import type { Registry } from './registry.ts';
import type { Records, Store } from './store.ts';
import { changesFrom } from './store.ts';
import { mergeRecords, syncableIn } from './syncable.ts';

/** Holds all that resets have cleared on this device, merged. */
export const BEFORE_RESET = 'aside.1.before-reset';

export const epochOf = (records: Records): Epoch => epochs.read(records) ?? { day: 0, count: 0 };

export const compareEpochs = (a: Epoch, b: Epoch): number => a.day - b.day || a.count - b.count;

/** A reset made with the clock ahead must not go on clearing the days until then. */
export const firstDayKept = (epoch: Epoch, today: Day): Day => Math.min(epoch.day, today);

export function clearedIn(registry: Registry, records: Records): Records {
  const cleared = records[BEFORE_RESET];
  return isObject(cleared) ? syncableIn(registry, cleared) : {};
}

/** The keys to ask for so that a read leaves out nothing that a reset or a backup touches. */
export async function wholeHistory(store: Store, registry: Registry): Promise<string[]> {
  return [BEFORE_RESET, ...(await onDemandKeys(store, registry))];
}

/** The records as a reset on that day leaves them. */
export function recordsSince(registry: Registry, records: Records, day: Day): Records {
  const entries = Object.entries(records).map(([key, value]) => {
    const kind = registry.kindOf(key, value);
    const parsed = kind?.afterReset && kind.parse(value);
    const kept = parsed === undefined ? value : kind?.afterReset?.(parsed, day, kind.idOf(key));
    return [key, isSame(kept, value) ? value : kept];
  });
  return Object.fromEntries(entries);
}

/**
 * The records after a reset: dailies from its day on are kept, and the rest is set aside. Cleared
 * records are emptied and not removed, so that the whole change is one write.
 */
export function enterEpoch(
  registry: Registry,
  records: Records,
  epoch: Epoch,
  today: Day,
  random: Random,
): Records {
  const kept = recordsSince(registry, records, firstDayKept(epoch, today));
  const cleared = changesFrom(kept, records);
  return {
    ...kept,
    [BEFORE_RESET]: mergeRecords(registry, clearedIn(registry, records), cleared),
    ...epochs.entry(epoch),
    ...newInstall(random),
  };
}

/** The records after a reset that is made on this device. */
export function withReset(
  registry: Registry,
  records: Records,
  today: Day,
  random: Random,
): Records {
  const { day, count } = epochOf(records);
  const epoch = today > day ? { day: today, count: 1 } : { day, count: count + 1 };
  return enterEpoch(registry, records, epoch, today, random);
}
