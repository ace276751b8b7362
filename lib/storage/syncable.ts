import type { Day } from '../calendar/day.ts';
import { isSame } from './canonical.ts';
import { PORTABLES, type Portable } from './portable-kinds.ts';
import type { Records } from './store.ts';

export const portableOf = (key: string): Portable | undefined =>
  PORTABLES.find((kind) => kind.owns(key));

/** The records that are fit to be carried to another device. */
export function syncableIn(records: Records): Records {
  const entries = Object.entries(records).filter(([key, value]) => {
    const kind = portableOf(key);
    return kind?.isSound(key, value) && !kind.isEmpty(value);
  });
  return Object.fromEntries(entries);
}

/** Ours with theirs merged in. A record that gains nothing stays the very same value. */
export function mergeRecords(ours: Records, theirs: Records): Records {
  const merged = { ...ours };
  for (const [key, value] of Object.entries(syncableIn(theirs))) {
    const result = isSame(ours[key], value) ? value : portableOf(key)?.merge(ours[key], value);
    if (!isSame(result, ours[key])) merged[key] = result;
  }
  return merged;
}

/** The records as a reset on that day leaves them. */
export function recordsSince(records: Records, day: Day): Records {
  const entries = Object.entries(records).map(([key, value]) => {
    const kept = portableOf(key)?.since(key, value, day) ?? value;
    return [key, isSame(kept, value) ? value : kept];
  });
  return Object.fromEntries(entries);
}
