import type { Day } from '../../calendar/day.ts';
import type { Random } from '../../random.ts';
import { transact } from '../commit.ts';
import { epochs } from '../kinds/install-and-sync.ts';
import { mergeCopies } from '../merge-incoming.ts';
import { isSynced } from '../player-records.ts';
import { onDemandKeys } from '../read.ts';
import type { Registry } from '../registry.ts';
import { compareEpochs, epochOf } from '../reset.ts';
import { causeOf, changesFrom, isEmpty, type Records, type Store } from '../store.ts';
import { dailiesIn, dailiesOn, itemsFor, itemsIn } from './items.ts';
import { fitToQuota, type Outgoing } from './quota.ts';

/** The browser's sync storage. It only carries copies: a key missing here deletes nothing. */
export type SyncArea = {
  getAll(): Promise<Records>;
  set(entries: Records): Promise<void>;
  remove(keys: string[]): Promise<void>;
};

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
  const spansReset = items.some(({ epoch }) => compareEpochs(epoch, known) !== 0);
  const wanted = [
    ...dailies.map(({ key }) => key),
    ...(spansReset ? await onDemandKeys(store, registry) : []),
  ];

  const { before, after } = await transact(store, registry, wanted, (all) =>
    mergeCopies(registry, all, items, today, random),
  );

  const recent = dailies.filter(({ day }) => day >= today - DAYS_KEPT);
  const changed = Object.keys(changesFrom(before, after));
  return {
    outgoing: fitToQuota(synced, items, itemsFor(registry, after, recent)),
    hasNews: changed.some((key) => isSynced(registry, key) || key === epochs.key()),
  };
}

/** Writes before it removes, so that sync never holds less, unless that is what makes room. */
export async function send(area: SyncArea, { missing, unwanted }: Outgoing): Promise<void> {
  try {
    if (!isEmpty(missing)) await area.set(missing);
  } catch (error) {
    if (causeOf(error) !== 'full' || unwanted.length === 0) throw error;
    await area.remove(unwanted);
    return area.set(missing);
  }
  if (unwanted.length > 0) await area.remove(unwanted);
}
