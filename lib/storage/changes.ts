import type { Records } from './store.ts';

/** The records of `after` that are not the very same values in `before`. */
export function changesFrom(before: Records, after: Records): Records {
  return Object.fromEntries(Object.entries(after).filter(([key, value]) => value !== before[key]));
}
