import { hash } from '../hash.ts';
import { ownKeys } from './install.ts';
import { flags } from './kinds/device.ts';
import { install } from './kinds/install-and-sync.ts';
import { derivedFrom } from './player-records.ts';
import { onDemandKeys } from './read.ts';
import { damagedKeys, type Registry } from './registry.ts';
import { isObject, type Records, type Store } from './store.ts';

/** Of a record made of independent entries, the ones that are sound. */
function soundEntries(registry: Registry, key: string, value: unknown): object | undefined {
  const kind = registry.kindOf(key, value);
  if (kind?.salvage !== 'entries' || !isObject(value)) return;
  const sound = Object.entries(value).filter(([name, entry]) => kind.parse({ [name]: entry }));
  return sound.length > 0 ? Object.fromEntries(sound) : undefined;
}

/** The results, worked out again from the games saved on this device. */
async function recount(store: Store, registry: Registry): Promise<Records> {
  const saved = Object.entries(await store.get(await onDemandKeys(store, registry)));
  return derivedFrom(
    registry,
    Object.fromEntries(saved.map(([key, games]) => [key, soundEntries(registry, key, games)])),
  );
}

/** Sets each damaged record aside as it was found, and keeps in its place what can be saved. */
export async function repair(store: Store, registry: Registry, records: Records): Promise<void> {
  for (const key of damagedKeys(registry, records)) {
    const value = records[key];
    const saved = soundEntries(registry, key, value) ?? (await recount(store, registry))[key];
    // Sync or a backup may bring the whole tally back, so new games are counted under a new id.
    if (ownKeys(registry, records).includes(key)) await store.remove([install.key()]);
    await store.set({
      [`aside.1.damaged.${hash(JSON.stringify(value)).toString(36)}.${key}`]: value,
      ...flags.entry(true, 'damageFound'),
      ...(saved ? { [key]: saved } : {}),
    });
    if (!saved) await store.remove([key]);
  }
}
