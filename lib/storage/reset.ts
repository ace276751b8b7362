import type { Day } from '../calendar/day.ts';
import type { Random } from '../random/id.ts';
import { isSame } from './canonical.ts';
import { changesFrom } from './changes.ts';
import { clearedEntry } from './cleared.ts';
import { newInstall } from './install.ts';
import type { Epoch } from './kinds/install-and-sync.ts';
import { epochs } from './kinds/install-and-sync.ts';
import type { Registry } from './registry.ts';
import type { Records } from './store.ts';
import { isEmpty } from './store.ts';
import { syncableIn } from './syncable.ts';

export const epochOf = (records: Records): Epoch => epochs.read(records) ?? { day: 0, count: 0 };

export const compareEpochs = (a: Epoch, b: Epoch): number => a.day - b.day || a.count - b.count;

/** A reset made with the clock ahead must not go on clearing the days until then. */
export const firstDayKept = (epoch: Epoch, today: Day): Day => Math.min(epoch.day, today);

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
  const cleared = syncableIn(registry, changesFrom(kept, records));
  return {
    ...kept,
    ...(!isEmpty(cleared) && clearedEntry(epoch, cleared)),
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
