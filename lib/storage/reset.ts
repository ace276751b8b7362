import type { Day } from '../calendar/day.ts';
import type { Random } from '../random.ts';
import { isSame } from './canonical.ts';
import { clearedIn, clearedKey } from './cleared.ts';
import { newInstall } from './install.ts';
import { type Epoch, epochs } from './kinds/install-and-sync.ts';
import { mergeRecords, playerDataIn } from './player-records.ts';
import type { Registry } from './registry.ts';
import { changesFrom, isEmpty, type Records } from './store.ts';

export const epochOf = (records: Records): Epoch => epochs.read(records) ?? { day: 0, count: 0 };

export const compareEpochs = (a: Epoch, b: Epoch): number => a.day - b.day || a.count - b.count;

/** What a reset leaves of these records, and those of them that it changes, as they were. */
export function splitByReset(
  registry: Registry,
  records: Records,
  epoch: Epoch,
  today: Day,
): { kept: Records; cleared: Records } {
  // A reset made with the clock ahead must not go on clearing the days until then.
  const firstDayKept = Math.min(epoch.day, today);
  const entries = Object.entries(records).map(([key, value]) => {
    const kind = registry.kindOf(key, value);
    const parsed = kind?.playerData && kind.parse(value);
    if (parsed === undefined) return [key, value];
    const left = kind?.playerData?.afterReset(parsed, firstDayKept, kind.idOf(key));
    return [key, isSame(left, value) ? value : left];
  });
  const kept: Records = Object.fromEntries(entries);
  return { kept, cleared: playerDataIn(registry, changesFrom(kept, records)) };
}

/** The records with more of what their latest reset has cleared, for its Undo to bring back. */
export function withCleared(registry: Registry, records: Records, cleared: Records): Records {
  const key = clearedKey(epochOf(records));
  const earlier = clearedIn(records).find((one) => one.key === key)?.records ?? {};
  const all = { ...cleared, ...mergeRecords(registry, earlier, cleared) };
  return isEmpty(changesFrom(earlier, all)) ? records : { ...records, [key]: all };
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
  const { kept, cleared } = splitByReset(registry, records, epoch, today);
  return withCleared(registry, { ...kept, ...epochs.entry(epoch), ...newInstall(random) }, cleared);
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
