import * as v from 'valibot';
import type { Day } from '../calendar/day.ts';
import { hash } from '../hash.ts';
import type { Random } from '../random.ts';
import { canonical } from './canonical.ts';
import { Count, recordOf } from './fields.ts';
import { defineScratch } from './kind.ts';
import { epochs, install } from './kinds/install-and-sync.ts';
import { mergeCopies } from './merge-incoming.ts';
import { movesIn, replay } from './moves.ts';
import { isSound, rulesOf } from './player-records.ts';
import type { Registry } from './registry.ts';
import { epochOf } from './reset.ts';
import { type Records, without } from './store.ts';

/** A hash of each of the older store's records, as it was when last merged in. */
const mergedRecords = defineScratch('legacy.1.records', recordOf(v.string(), Count));

const hashOf = (value: unknown): number => hash(canonical(value));

/**
 * Our records with those of the first release's store, less what was merged in before. That store
 * keeps its install id, so the two count their games apart, as two devices do.
 */
export function withLegacy(
  registry: Registry,
  ours: Records,
  legacy: Records,
  today: Day,
  random: Random,
): Records {
  // Its waiting moves are applied in its own records, so that it and we count them in one tally.
  const moveKeys = movesIn(registry.games, legacy).map(({ key }) => key);
  const replayed = replay(registry.games, legacy);
  const theirs = Object.entries(without(replayed, [...moveKeys, install.key(), epochs.key()]));
  const lastMerged = new Map(Object.entries(mergedRecords.read(ours) ?? {}));
  const changed = theirs.filter(([key, value]) => hashOf(value) !== lastMerged.get(key));
  const copy = { epoch: epochOf(legacy), records: Object.fromEntries(changed) };
  // A record with no merge is taken unless this store has changed it too.
  const taken = changed.filter(
    ([key, value]) =>
      !(rulesOf(registry, key)?.merge && isSound(registry, key, value)) &&
      (ours[key] === undefined || hashOf(ours[key]) === lastMerged.get(key)),
  );
  return {
    ...mergeCopies(registry, ours, [copy], today, random),
    ...Object.fromEntries(taken),
    ...mergedRecords.entry(Object.fromEntries(theirs.map(([key, value]) => [key, hashOf(value)]))),
  };
}
