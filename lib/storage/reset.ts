import type { Day } from '../calendar/day.ts';
import type { Random } from '../random/id.ts';
import { newInstall } from './absorb.ts';
import { isObject } from './canonical.ts';
import { transact } from './commit.ts';
import { mergeRecords, portableIn, recordsSince } from './portable.ts';
import { ASIDE } from './read.ts';
import { type Epoch, epochs } from './records/history.ts';
import { dailyGames } from './records/wordle.ts';
import { changesFrom, type Records, type Store } from './store.ts';

/** Holds all that resets have cleared on this device, merged. */
export const BEFORE_RESET = `${ASIDE}1.before-reset`;

export const epochOf = (records: Records): Epoch => epochs.read(records) ?? { day: 0, count: 0 };

export const compareEpochs = (a: Epoch, b: Epoch): number => a.day - b.day || a.count - b.count;

export function clearedIn(records: Records): Records {
  const cleared = records[BEFORE_RESET];
  return isObject(cleared) ? portableIn(cleared) : {};
}

/** The keys to ask for so that a read leaves out nothing that a reset or a backup touches. */
export async function wholeHistory(store: Store): Promise<string[]> {
  return [BEFORE_RESET, ...(await store.keys()).filter(dailyGames.owns)];
}

/**
 * The records after a reset: dailies from its day on are kept, and the rest is set aside. Cleared
 * records are emptied and not removed, so that the whole change is one write.
 */
export function enterEpoch(records: Records, epoch: Epoch, random: Random): Records {
  const kept = recordsSince(records, epoch.day);
  const cleared = changesFrom(kept, records);
  return {
    ...kept,
    [BEFORE_RESET]: mergeRecords(clearedIn(records), cleared),
    ...epochs.entry(epoch),
    ...newInstall(random),
  };
}

export async function resetStats(store: Store, today: Day, random: Random): Promise<void> {
  await transact(store, await wholeHistory(store), (records) => {
    const { day, count } = epochOf(records);
    const epoch = today > day ? { day: today, count: 1 } : { day, count: count + 1 };
    return enterEpoch(records, epoch, random);
  });
}
