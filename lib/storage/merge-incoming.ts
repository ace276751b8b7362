import type { Random } from '../random/id.ts';
import { newInstall, ownKeys } from './install.ts';
import type { Registry } from './registry.ts';
import type { Records } from './store.ts';
import { changesFrom } from './store.ts';
import { mergeRecords, resultsOfGames } from './syncable.ts';

/** This device's records with a copy from sync or from a backup merged in. */
export function mergeIncoming(
  registry: Registry,
  ours: Records,
  theirs: Records,
  random: Random,
): Records {
  const both = mergeRecords(registry, ours, theirs);
  // A game may arrive before its result, and two copies together may earn a better one than either.
  const merged = mergeRecords(registry, both, resultsOfGames(registry, changesFrom(ours, both)));
  // Only a clone of this profile can have added to our tally. From now on each counts its own.
  const isCloned = ownKeys(registry, ours).some((key) => merged[key] !== ours[key]);
  return isCloned ? { ...merged, ...newInstall(random) } : merged;
}
