import { isSame } from './canonical.ts';
import type { Registry } from './registry.ts';
import type { Records } from './store.ts';

/** Whether a record is of a syncable kind, fits its schema, and could have come from play. */
export function isSound(registry: Registry, key: string, value: unknown): boolean {
  const kind = registry.kindOf(key, value);
  const parsed = kind?.syncable && kind.parse(value);
  return parsed !== undefined && !!kind?.syncable?.isPossible(parsed, kind.idOf(key));
}

export const isSyncable = (registry: Registry, key: string): boolean =>
  registry.kindsOf(key).some((kind) => kind.syncable);

/** Whether a key is of a kind that holds saved games. */
export const isByDay = (registry: Registry, key: string): boolean =>
  registry.kindsOf(key).some((kind) => kind.isByDay);

/** The records that are fit to be carried to another device. */
export function syncableIn(registry: Registry, records: Records): Records {
  const entries = Object.entries(records).filter(
    ([key, value]) =>
      isSound(registry, key, value) && !isSame(value, registry.kindOf(key, value)?.syncable?.empty),
  );
  return Object.fromEntries(entries);
}

/** Ours with theirs merged in. A record that gains nothing stays the very same value. */
export function mergeRecords(registry: Registry, ours: Records, theirs: Records): Records {
  const merged = { ...ours };
  for (const [key, value] of Object.entries(syncableIn(registry, theirs))) {
    if (isSame(ours[key], value)) continue;
    const kind = registry.kindOf(key, value);
    const [a, b] = [kind?.parse(ours[key]), kind?.parse(value)];
    const result = a === undefined ? b : kind?.syncable?.merge(a, b);
    if (!isSame(result, ours[key])) merged[key] = result;
  }
  return merged;
}

/** The results that the sound saved games among these records have earned. */
export function resultsOfGames(registry: Registry, records: Records): Records {
  const sound = syncableIn(registry, records);
  return Object.assign({}, ...registry.games.map((game) => game.resultsOf(sound)));
}
