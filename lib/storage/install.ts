import { type Random, randomId } from '../random.ts';
import { install } from './kinds/install-and-sync.ts';
import type { Registry } from './registry.ts';
import type { Records } from './store.ts';

export function newInstall(random: Random): Records {
  const id = randomId(random);
  return install.entry({ id, counted: id });
}

/** The keys of the records that only this install adds to. */
export function ownKeys({ kinds }: Registry, records: Records): string[] {
  const own = install.read(records);
  const perInstall = kinds.filter((kind) => kind.playerData?.isPerInstall);
  return own ? perInstall.map((kind) => kind.key(own.id)) : [];
}
