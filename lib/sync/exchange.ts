import type { Day } from '../calendar/day.ts';
import type { Random } from '../random/id.ts';
import { isSame } from '../storage/canonical.ts';
import { transact } from '../storage/commit.ts';
import { flags } from '../storage/kinds/device.ts';
import { mergeIncoming } from '../storage/merge-incoming.ts';
import { epochs } from '../storage/records/history.ts';
import {
  compareEpochs,
  enterEpoch,
  epochOf,
  firstDayKept,
  wholeHistory,
} from '../storage/reset.ts';
import { changesFrom, isEmpty, messageOf, type Records, type Store } from '../storage/store.ts';
import { mergeRecords, recordsSince, syncableIn } from '../storage/syncable.ts';
import { dailiesIn, dailiesOn, entriesFor, type Item, itemsIn } from './items.ts';

/** The browser's sync storage. It only carries copies: a key missing here deletes nothing. */
export type SyncArea = {
  getAll(): Promise<Records>;
  set(entries: Records): Promise<void>;
  remove(keys: string[]): Promise<void>;
};

/** What sync lacks, and the keys in it that this device's records now cover. */
export type Plan = { missing: Records; covered: string[] };

/** Longer than the two days that are sent, so that devices on different dates do not fight. */
const DAYS_KEPT = 7;

function withItems(records: Records, items: readonly Item[], today: Day, random: Random): Records {
  const ours = epochOf(records);
  const epoch = items.reduce(
    (a, item) => (compareEpochs(item.epoch, a) > 0 ? item.epoch : a),
    ours,
  );
  const theirs = items
    .map((item) =>
      compareEpochs(item.epoch, epoch) < 0
        ? recordsSince(item.records, firstDayKept(epoch, today))
        : item.records,
    )
    .reduce(mergeRecords, {});
  if (epoch === ours) return mergeIncoming(records, theirs, random);
  const reset = enterEpoch(records, epoch, today, random);
  // The player may not expect it: the reset may be old, and from a device that was long offline.
  const hasCleared = !isSame(syncableIn(reset), syncableIn(records));
  return mergeIncoming(
    { ...reset, ...(hasCleared && flags.entry(true, 'resetHeard')) },
    theirs,
    random,
  );
}

/** Merges what sync holds into the local store, and works out what to send back. */
export async function receive(
  store: Store,
  area: SyncArea,
  today: Day,
  random: Random,
): Promise<{ plan: Plan; hasNews: boolean }> {
  const synced = await area.getAll();
  const items = itemsIn(synced);
  // An older game is kept up only while it is itself in sync. Were it sent along with another of its
  // day, devices on either side of the age limit would add and remove the two in turn for ever.
  const dailies = [...[today - 1, today].flatMap(dailiesOn), ...dailiesIn(items)];
  const known = epochOf(await store.get([epochs.key()]));
  const isReset = items.some(({ epoch }) => compareEpochs(epoch, known) > 0);
  const wanted = [
    ...dailies.map(({ shelf }) => shelf),
    ...(isReset ? await wholeHistory(store) : []),
  ];

  const { before, after } = await transact(store, wanted, (all) =>
    withItems(all, items, today, random),
  );

  const entries = entriesFor(
    after,
    dailies.filter(({ day }) => day >= today - DAYS_KEPT),
  );
  const covered = items.map(({ key }) => key).filter((key) => !(key in entries));
  return {
    plan: { missing: changesFrom(synced, entries), covered },
    hasNews: !isEmpty(changesFrom(before, after)),
  };
}

/** Chrome and Firefox word it differently, and Chrome also calls its write limits a quota. */
export function isForSpace(error: unknown): boolean {
  return /quota|MAX_ITEMS/i.test(messageOf(error)) && !/WRITE_OPERATIONS/.test(messageOf(error));
}

/** Writes before it removes, so that sync never holds less, unless it is out of room. */
export async function send(area: SyncArea, { missing, covered }: Plan): Promise<void> {
  try {
    if (!isEmpty(missing)) await area.set(missing);
  } catch (error) {
    if (!isForSpace(error) || covered.length === 0) throw error;
    await area.remove(covered);
    return area.set(missing);
  }
  if (covered.length > 0) await area.remove(covered);
}
