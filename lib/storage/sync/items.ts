import type { Day } from '../../calendar/day.ts';
import { hash } from '../../hash.ts';
import { canonical } from '../canonical.ts';
import { type Epoch, epochs } from '../kinds/install-and-sync.ts';
import type { Copy } from '../merge-incoming.ts';
import { isSound, isSynced, playerDataIn, rulesOf } from '../player-records.ts';
import { dailyKeysOn, type Registry } from '../registry.ts';
import { epochOf } from '../reset.ts';
import { isObject, type Records } from '../store.ts';

/** One key of sync storage: a record, or one day of a record, as of an epoch. */
export type Item = Copy & {
  key: string;
  text: string;
  /** Items with the same subject are copies of one thing. */
  subject: string;
  /** The last day that it tells of, or Infinity if it does not age. */
  lastDay: Day;
};

const KEY = /^([a-z-]+\.\d+)\.(\d{1,7})-(\d{1,9})\.([\w-]+)\.[0-9a-z]+$/;
/** Announces a reset, even one that leaves no other record to send. */
const RESET_KEY = epochs.key('reset');

const isByDay = (registry: Registry, key: string): boolean => !!rulesOf(registry, key)?.isByDay;

/**
 * Keys are named after their content, `kind.version.epoch.id.hash`. When two devices write one key
 * the browser drops one value, so two different values must never share a name.
 */
function itemFor(registry: Registry, recordKey: string, epoch: Epoch, value: unknown): Item {
  const [kind, version, id = ''] = recordKey.split('.');
  const text = canonical(value);
  const lastDay = rulesOf(registry, recordKey)?.lastDayOf?.(value, id) ?? Infinity;
  return {
    key: [kind, version, `${epoch.day}-${epoch.count}`, id, hash(text).toString(36)].join('.'),
    text,
    subject: isByDay(registry, recordKey) ? `${recordKey} ${lastDay}` : recordKey,
    lastDay,
    epoch,
    records: { [recordKey]: value },
  };
}

function parseJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The items that this version understands. Any other may be a later version's, and is left alone. */
export function itemsIn(registry: Registry, synced: Records): Item[] {
  return Object.entries(synced).flatMap(([key, text]) => {
    const [, prefix, day, count, id] = KEY.exec(key) ?? [];
    const recordKey = `${prefix}.${id}`;
    if (registry.kindsOf(recordKey).length === 0) return [];
    const epoch = { day: Number(day), count: Number(count) };
    const value = parseJson(text);
    const isValid =
      recordKey === RESET_KEY
        ? epochs.parse(value)
        : isSynced(registry, recordKey) && isSound(registry, recordKey, value);
    // Of saved games, this version syncs only the months of dailies.
    if (!isValid || (isByDay(registry, recordKey) && !/^\d/.test(id ?? ''))) return [];
    const item = itemFor(registry, recordKey, epoch, value);
    return item.key === key ? [item] : [];
  });
}

/** One saved daily: the key of its month's record, and its day. */
export type SavedDaily = { key: string; day: Day };

export const dailiesOn = (registry: Registry, day: Day): SavedDaily[] =>
  dailyKeysOn(registry, day).map((key) => ({ key, day }));

/** The saved games among these items. */
export function dailiesIn(registry: Registry, items: readonly Item[]): SavedDaily[] {
  return items
    .flatMap(({ records }) => Object.entries(records))
    .flatMap(([key, games]) =>
      isByDay(registry, key) && isObject(games)
        ? Object.keys(games).map((day) => ({ key, day: Number(day) }))
        : [],
    );
}

/** What sync should hold for these records: all that is synced, but only these saved games. */
export function itemsFor(
  registry: Registry,
  records: Records,
  dailies: readonly SavedDaily[],
): Item[] {
  const epoch = epochOf(records);
  const sentWhole = Object.entries(records).filter(
    ([key]) => isSynced(registry, key) && !isByDay(registry, key),
  );
  const whole = Object.entries(playerDataIn(registry, Object.fromEntries(sentWhole)));
  const games = dailies.flatMap(({ key, day }): [string, unknown][] => {
    const saved = records[key];
    return isObject(saved) && saved[day] ? [[key, { [day]: saved[day] }]] : [];
  });
  const reset: [string, unknown][] = epoch.count > 0 ? [[RESET_KEY, epoch]] : [];
  const items = [...reset, ...whole, ...games].map(([key, value]) =>
    itemFor(registry, key, epoch, value),
  );
  return [...new Map(items.map((item) => [item.key, item])).values()];
}
