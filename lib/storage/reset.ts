import type { Day } from '../calendar/day.ts';
import type { Random } from '../random/id.ts';
import { isObject } from './canonical.ts';
import { transact } from './commit.ts';
import { droppingLeftGame } from './left-game.ts';
import { newInstall } from './merge-incoming.ts';
import { ASIDE, isShelf } from './read.ts';
import { type Epoch, epochs } from './records/history.ts';
import { changesFrom, type Records, type Store } from './store.ts';
import { mergeRecords, recordsSince, syncableIn } from './syncable.ts';

/** Holds all that resets have cleared on this device, merged. */
export const BEFORE_RESET = `${ASIDE}1.before-reset`;

export const epochOf = (records: Records): Epoch => epochs.read(records) ?? { day: 0, count: 0 };

export const compareEpochs = (a: Epoch, b: Epoch): number => a.day - b.day || a.count - b.count;

/** A reset made with the clock ahead must not go on clearing the days until then. */
export const firstDayKept = (epoch: Epoch, today: Day): Day => Math.min(epoch.day, today);

export function clearedIn(records: Records): Records {
  const cleared = records[BEFORE_RESET];
  return isObject(cleared) ? syncableIn(cleared) : {};
}

/** The keys to ask for so that a read leaves out nothing that a reset or a backup touches. */
export async function wholeHistory(store: Store): Promise<string[]> {
  return [BEFORE_RESET, ...(await store.keys()).filter(isShelf)];
}

/**
 * The records after a reset: dailies from its day on are kept, and the rest is set aside. Cleared
 * records are emptied and not removed, so that the whole change is one write.
 */
export function enterEpoch(records: Records, epoch: Epoch, today: Day, random: Random): Records {
  const kept = recordsSince(records, firstDayKept(epoch, today));
  const cleared = changesFrom(kept, records);
  return {
    ...kept,
    [BEFORE_RESET]: mergeRecords(clearedIn(records), cleared),
    ...droppingLeftGame(records),
    ...epochs.entry(epoch),
    ...newInstall(random),
  };
}

export async function resetStats(store: Store, today: Day, random: Random): Promise<void> {
  await transact(store, await wholeHistory(store), (records) => {
    const { day, count } = epochOf(records);
    const epoch = today > day ? { day: today, count: 1 } : { day, count: count + 1 };
    return enterEpoch(records, epoch, today, random);
  });
}
