import type { Clock } from '../../calendar/clock.ts';
import { dayAt } from '../../calendar/day.ts';
import { dailyKeysOn, isReadOnDemand, type Registry } from '../../storage/registry.ts';
import type { Records } from '../../storage/store.ts';

/** The keys of the on-demand records that this page reads. */
export type OnDemandKeys = {
  /** Returns whether any of them is new. */
  add(keys: string[]): boolean;
  /** Those added, those of the latest dailies, and those already read, whose game a board may still show. */
  list(registry: Registry, read: Records): string[];
};

export function createOnDemandKeys(clock: Clock): OnDemandKeys {
  const wanted = new Set<string>();

  function add(keys: string[]): boolean {
    const before = wanted.size;
    for (const key of keys) wanted.add(key);
    return wanted.size > before;
  }

  return {
    add,
    list(registry, read) {
      const today = dayAt(clock.now());
      add(Object.keys(read).filter((key) => isReadOnDemand(registry, key)));
      add([today - 1, today].flatMap((day) => dailyKeysOn(registry, day)));
      return [...wanted];
    },
  };
}
