import type { Day } from '../calendar/day.ts';
import { dailyBoard, savedGamesKey } from '../games/quartiles/records/games.ts';
import { dailyGameKey } from '../games/wordle/records/games.ts';
import { hash } from '../random/hash.ts';
import { canonical, isObject } from '../storage/canonical.ts';
import { isShelf } from '../storage/read.ts';
import { type Epoch, epochs } from '../storage/records/history.ts';
import { epochOf } from '../storage/reset.ts';
import { type Records, without } from '../storage/store.ts';
import { portableOf, syncableIn } from '../storage/syncable.ts';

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
export function itemsIn(synced: Records): Item[] {
  return Object.entries(synced).flatMap(([key, text]) => {
    const [, prefix, day, count, id] = KEY.exec(key) ?? [];
    const recordKey = `${prefix}.${id}`;
    const epoch = { day: Number(day), count: Number(count) };
    const value = parseJson(text);
    const isSound =
      recordKey === RESET_KEY
        ? epochs.parse(value)
        : portableOf(recordKey)?.isSound(recordKey, value);
    // Of saved games, this version syncs only the dailies.
    const isSynced = !isShelf(recordKey) || /^\d/.test(id ?? '');
    const isWhole = isSound && isSynced && entryFor(recordKey, epoch, value)[0] === key;
    return isWhole ? [{ key, epoch, records: { [recordKey]: value } }] : [];
  });
}

/** Where one saved daily is kept. */
export type Daily = { shelf: string; day: Day };

export const dailiesOn = (day: Day): Daily[] =>
  [dailyGameKey(day), savedGamesKey(dailyBoard(day))].map((shelf) => ({ shelf, day }));

/** The saved games among these items. */
export function dailiesIn(items: readonly Item[]): Daily[] {
  return items
    .flatMap(({ records }) => Object.entries(records))
    .flatMap(([shelf, games]) =>
      isShelf(shelf) && isObject(games)
        ? Object.keys(games).map((day) => ({ shelf, day: Number(day) }))
        : [],
    );
}

/** What sync should hold for these records: all that is portable, but only these saved games. */
export function entriesFor(records: Records, dailies: readonly Daily[]): Record<string, string> {
  const epoch = epochOf(records);
  const whole = Object.entries(syncableIn(without(records, Object.keys(records).filter(isShelf))));
  const games = dailies.flatMap(({ shelf, day }): [string, unknown][] => {
    const saved = records[shelf];
    return isObject(saved) && saved[day] ? [[shelf, { [day]: saved[day] }]] : [];
  });
  const reset: [string, unknown][] = epoch.count > 0 ? [[RESET_KEY, epoch]] : [];
  return Object.fromEntries(
    [...reset, ...whole, ...games].map(([key, value]) => entryFor(key, epoch, value)),
  );
}
