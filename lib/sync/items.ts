import type { Day } from '../calendar/day.ts';
import { hash } from '../random/hash.ts';
import { canonical } from '../storage/canonical.ts';
import { isObject } from '../storage/is-object.ts';
import type { Epoch } from '../storage/kinds/install-and-sync.ts';
import { epochs } from '../storage/kinds/install-and-sync.ts';
import type { Registry } from '../storage/registry.ts';
import { dailyKeysOn } from '../storage/registry.ts';
import { epochOf } from '../storage/reset.ts';
import { type Records, without } from '../storage/store.ts';
import { isByDay, isSound, syncableIn } from '../storage/syncable.ts';

/** One key of sync storage: a record, or a part of one, as of an epoch. */
export type Item = { key: string; epoch: Epoch; records: Records };

const KEY = /^([a-z-]+\.\d+)\.(\d{1,7})-(\d{1,9})\.([\w-]+)\.[0-9a-z]+$/;
/** Announces a reset, even one that leaves no other record to send. */
const RESET_KEY = epochs.key('reset');

/**
 * Keys are named after their content, `kind.version.epoch.id.hash`. When two devices write one key
 * the browser drops one value, so two different values must never share a name.
 */
function entryFor(recordKey: string, epoch: Epoch, value: unknown): [key: string, text: string] {
  const [kind, version, id] = recordKey.split('.');
  const text = canonical(value);
  return [
    [kind, version, `${epoch.day}-${epoch.count}`, id, hash(text).toString(36)].join('.'),
    text,
  ];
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
      recordKey === RESET_KEY ? epochs.parse(value) : isSound(registry, recordKey, value);
    // Of saved games, this version syncs only the months of dailies.
    const isSynced = !isByDay(registry, recordKey) || /^\d/.test(id ?? '');
    const isWhole = isValid && isSynced && entryFor(recordKey, epoch, value)[0] === key;
    return isWhole ? [{ key, epoch, records: { [recordKey]: value } }] : [];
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

/** What sync should hold for these records: all that is syncable, but only these saved games. */
export function entriesFor(
  registry: Registry,
  records: Records,
  dailies: readonly SavedDaily[],
): Record<string, string> {
  const epoch = epochOf(records);
  const months = Object.keys(records).filter((key) => isByDay(registry, key));
  const whole = Object.entries(syncableIn(registry, without(records, months)));
  const games = dailies.flatMap(({ key, day }): [string, unknown][] => {
    const saved = records[key];
    return isObject(saved) && saved[day] ? [[key, { [day]: saved[day] }]] : [];
  });
  const reset: [string, unknown][] = epoch.count > 0 ? [[RESET_KEY, epoch]] : [];
  return Object.fromEntries(
    [...reset, ...whole, ...games].map(([key, value]) => entryFor(key, epoch, value)),
  );
}
