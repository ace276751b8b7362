import type { Day } from '../calendar/day.ts';
import { sum } from '../history/counts.ts';
import type { Random } from '../random/id.ts';
import { changesFrom } from '../storage/changes.ts';
import { transact } from '../storage/commit.ts';
import { epochs } from '../storage/kinds/install-and-sync.ts';
import { mergeCopies } from '../storage/merge-incoming.ts';
import { onDemandKeys } from '../storage/on-demand.ts';
import type { Registry } from '../storage/registry.ts';
import { compareEpochs, epochOf } from '../storage/reset.ts';
import { isEmpty, messageOf, type Records, type Store, without } from '../storage/store.ts';
import { dailiesIn, dailiesOn, entriesFor, itemsIn } from './items.ts';

/** The browser's sync storage. It only carries copies: a key missing here deletes nothing. */
export type SyncArea = {
  getAll(): Promise<Records>;
  set(entries: Records): Promise<void>;
  remove(keys: string[]): Promise<void>;
};

/** What sync lacks, and the keys in it that this device's records now cover. */
export type Outgoing = {
  missing: Records;
  covered: string[];
  /** There would be room for the missing once the covered had gone. */
  wouldFit: boolean;
};

const QUOTA = { bytes: 102_400, keys: 512 };

function fitsQuota(entries: Records): boolean {
  const sizes = Object.entries(entries).map(
    ([key, value]) => key.length + JSON.stringify(value).length,
  );
  return sizes.length <= QUOTA.keys && sum(sizes) <= QUOTA.bytes;
}

/** Longer than the two days that are sent, so that devices on different dates do not fight. */
const DAYS_KEPT = 7;

/** Merges what sync holds into the local store, and works out what to send back. */
export async function receive(
  store: Store,
  registry: Registry,
  area: SyncArea,
  today: Day,
  random: Random,
): Promise<{ outgoing: Outgoing; hasNews: boolean }> {
  const synced = await area.getAll();
  const items = itemsIn(registry, synced);
  // An older game is sent only while it is itself still in sync. Were it sent along with another of
  // its day, devices on either side of the age limit would add and remove the two in turn for ever.
  const dailies = [
    ...[today - 1, today].flatMap((day) => dailiesOn(registry, day)),
    ...dailiesIn(registry, items),
  ];
  const known = epochOf(await store.get([epochs.key()]));
  const isReset = items.some(({ epoch }) => compareEpochs(epoch, known) > 0);
  const wanted = [
    ...dailies.map(({ key }) => key),
    ...(isReset ? await onDemandKeys(store, registry) : []),
  ];

  const { before, after } = await transact(store, registry, wanted, (all) =>
    mergeCopies(registry, all, items, today, random),
  );

  const recent = dailies.filter(({ day }) => day >= today - DAYS_KEPT);
  const entries = entriesFor(registry, after, recent);
  const covered = items.map(({ key }) => key).filter((key) => !(key in entries));
  const wouldFit = fitsQuota({ ...without(synced, covered), ...entries });
  return {
    outgoing: { missing: changesFrom(synced, entries), covered, wouldFit },
    hasNews: !isEmpty(changesFrom(before, after)),
  };
}

/** Chrome and Firefox word it differently, and Chrome also calls its write limits a quota. */
export function isForSpace(error: unknown): boolean {
  return /quota|MAX_ITEMS/i.test(messageOf(error)) && !/WRITE_OPERATIONS/.test(messageOf(error));
}

/** Writes before it removes, so that sync never holds less, unless that is what makes room. */
export async function send(
  area: SyncArea,
  { missing, covered, wouldFit }: Outgoing,
): Promise<void> {
  try {
    if (!isEmpty(missing)) await area.set(missing);
  } catch (error) {
    if (!isForSpace(error) || covered.length === 0 || !wouldFit) throw error;
    await area.remove(covered);
    return area.set(missing);
  }
  if (covered.length > 0) await area.remove(covered);
}
