import { movesIn } from './moves.ts';
import { isReadOnDemand, type Registry } from './registry.ts';
import type { Records, Store } from './store.ts';

/** The on-demand records that the waiting moves and the selected boards call for. */
function keysNeeded({ games }: Registry, records: Records): string[] {
  return [
    ...movesIn(games, records).flatMap(({ kind, move }) => kind.keysNeeded(move)),
    ...games.flatMap((game) => game.selectedKeys?.(records) ?? []),
  ];
}

export async function onDemandKeys(store: Store, registry: Registry): Promise<string[]> {
  return (await store.keys()).filter((key) => isReadOnDemand(registry, key));
}

async function keysReadAtStart(store: Store, registry: Registry): Promise<string[]> {
  return (await store.keys()).filter((key) =>
    registry.kindsOf(key).some((kind) => kind.reading !== 'on-demand'),
  );
}

/** Reads the registry's records that are read at start, the wanted keys, and what those call for. */
export async function readRecords(
  store: Store,
  registry: Registry,
  wanted: readonly string[],
): Promise<Records> {
  const listed = await keysReadAtStart(store, registry);
  const records = await store.get([...new Set([...listed, ...wanted])]);
  const missed = keysNeeded(registry, records).filter((key) => !wanted.includes(key));
  // Since the listing, a move may have been applied and have made a record that was not listed.
  const isListOutdated =
    listed.some((key) => !(key in records)) ||
    (movesIn(registry.games, records).length > 0 &&
      (await keysReadAtStart(store, registry)).some((key) => !listed.includes(key)));
  return missed.length > 0 || isListOutdated
    ? readRecords(store, registry, [...wanted, ...missed])
    : records;
}
