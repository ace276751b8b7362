import { isReadOnDemand, type Registry } from './registry.ts';
import type { Store } from './store.ts';

export async function onDemandKeys(store: Store, registry: Registry): Promise<string[]> {
  return (await store.keys()).filter((key) => isReadOnDemand(registry, key));
}
