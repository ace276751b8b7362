import { computed, type ReadonlySignal } from '@preact/signals';
import type { Day } from '../calendar/day.ts';
import { dailyKeysOn } from '../storage/registry.ts';
import { changesFrom, isEmpty, type Records } from '../storage/store.ts';
import type { RecordStore } from './record-store/index.ts';

/** The records that stats are read from. */
export type PlayerHistory = Records;

/**
 * The synced records, and the little else that stats need. The rest change at every key, and years of
 * results need to be counted again only when these do.
 */
function createHistory({ records, registry }: RecordStore): ReadonlySignal<PlayerHistory> {
  let last: Records = {};
  return computed(() => {
    const next = Object.fromEntries(
      Object.entries(records.value).flatMap(([key, value]) => {
        const [kind] = registry.value.kindsOf(key);
        const held = kind?.playerData?.isSynced ? value : kind?.forHistory?.(value, kind.idOf(key));
        return held === undefined ? [] : [[key, held]];
      }),
    );
    if (!isEmpty(changesFrom(last, next)) || !isEmpty(changesFrom(next, last))) last = next;
    return last;
  });
}

const histories = new WeakMap<RecordStore, ReadonlySignal<PlayerHistory>>();

/** One for all of a page's views, since it goes through every record at each key. */
export function historyOf(recordStore: RecordStore): ReadonlySignal<PlayerHistory> {
  const history = histories.get(recordStore) ?? createHistory(recordStore);
  histories.set(recordStore, history);
  return history;
}

/** Reads the open games' saved dailies of a day's month. */
export const includeMonthOf = (recordStore: RecordStore, day: Day): Promise<void> =>
  recordStore.include(...dailyKeysOn(recordStore.registry.peek(), day));
