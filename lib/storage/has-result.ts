import type { Registry } from './registry.ts';
import type { Records } from './store.ts';

/** A result is what a reset would clear, less the saved games that have none yet. */
export const hasResult = (registry: Registry, records: Records): boolean =>
  Object.keys(records).some((key) =>
    registry.kindsOf(key).some((kind) => kind.afterReset && kind.syncable && !kind.isByDay),
  );
