import { isSame } from './canonical.ts';
import type { PlayerRules } from './kind.ts';
import type { Registry } from './registry.ts';
import type { Records } from './store.ts';

/** The rules of a key's kind, if it is the player's data. */
export const rulesOf = (registry: Registry, key: string): PlayerRules<unknown> | undefined =>
  registry.kindsOf(key)[0]?.playerData;

export const isSynced = (registry: Registry, key: string): boolean =>
  !!rulesOf(registry, key)?.isSynced;

/** Whether a record is the player's data, fits its schema, and could have come from play. */
export function isSound(registry: Registry, key: string, value: unknown): boolean {
  const kind = registry.kindOf(key, value);
  const parsed = kind?.playerData && kind.parse(value);
  return parsed !== undefined && !!kind?.playerData?.isPossible(parsed, kind.idOf(key));
}

/** The records that are the player's, are sound, and hold something. */
export function playerDataIn(registry: Registry, records: Records): Records {
  const entries = Object.entries(records).filter(
    ([key, value]) =>
      isSound(registry, key, value) && !isSame(value, rulesOf(registry, key)?.empty),
  );
  return Object.fromEntries(entries);
}

export const hasResult = (registry: Registry, records: Records): boolean =>
  Object.keys(records).some((key) => rulesOf(registry, key)?.countsAs === 'result');

/** Ours with all of theirs that has a merge. A record that gains nothing stays the very same value. */
export function mergeRecords(registry: Registry, ours: Records, theirs: Records): Records {
  const merged = { ...ours };
  for (const [key, value] of Object.entries(playerDataIn(registry, theirs))) {
    const kind = registry.kindOf(key, value);
    if (!kind?.playerData?.merge || isSame(ours[key], value)) continue;
    const [a, b] = [kind.parse(ours[key]), kind.parse(value)];
    const result = a === undefined ? b : kind.playerData.merge(a, b);
    if (!isSame(result, ours[key])) merged[key] = result;
  }
  return merged;
}

/** What follows from the sound ones of these records, such as the results of saved games. */
export function derivedFrom(registry: Registry, records: Records): Records {
  const sound = playerDataIn(registry, records);
  return Object.assign({}, ...registry.games.map((game) => game.derive(sound)));
}
