import { movesIn } from './moves.ts';
import type { Registry } from './registry.ts';
import type { Records, Store } from './store.ts';

/** The on-demand records that the waiting moves and the selected boards call for. */
function keysNeeded({ games, parts }: Registry, records: Records): string[] {
  return [
    ...movesIn(games, records).map(({ kind, move }) => kind.keyNeeded(move)),
    ...parts.flatMap((part) => part.selectedKeys?.(records)),
  ].filter((key) => key !== undefined);
}

/** Reads the registry's records that are read at start, the wanted keys, and what those call for. */
export async function readRecords(
  store: Store,
  registry: Registry,
  wanted: readonly string[],
): Promise<Records> {
  const listed = (await store.keys()).filter((key) =>
    registry.kindsOf(key).some((kind) => kind.reading !== 'on-demand'),
  );
  const records = await store.get([...new Set([...listed, ...wanted])]);
  const missed = keysNeeded(registry, records).filter((key) => !wanted.includes(key));
  // A move that is gone since the listing may have become a game that was not listed.
  const isListOutdated = listed.some((key) => !(key in records));
  return missed.length > 0 || isListOutdated
    ? readRecords(store, registry, [...wanted, ...missed])
    : records;
}
