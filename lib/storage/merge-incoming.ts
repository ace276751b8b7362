import type { Day } from '../calendar/day.ts';
import type { Random } from '../random.ts';
import { isSame } from './canonical.ts';
import { clearedIn, clearedKey } from './cleared.ts';
import { newInstall, ownKeys } from './install.ts';
import { flags } from './kinds/device.ts';
import type { Epoch } from './kinds/install-and-sync.ts';
import { derivedFrom, mergeRecords, rulesOf } from './player-records.ts';
import type { Registry } from './registry.ts';
import { compareEpochs, enterEpoch, epochOf, splitByReset, withCleared } from './reset.ts';
import { isObject, type Records } from './store.ts';

/** Another device's records, with the latest reset that it knew of. */
export type Copy = { epoch: Epoch; records: Records };

const unlike = (others: Records, records: Records): Records =>
  Object.fromEntries(Object.entries(records).filter(([key, value]) => !isSame(value, others[key])));

/** The records that differ from the others. Of a month only those days, since a game is slow to check. */
function partsUnlike(registry: Registry, others: Records, records: Records): Records {
  const parts = Object.entries(unlike(others, records)).map(([key, value]) => {
    const other = others[key];
    const isMonth = rulesOf(registry, key)?.isByDay && isObject(other) && isObject(value);
    return [key, isMonth ? unlike(other, value) : value];
  });
  return Object.fromEntries(parts);
}

/** This device's records with a copy from sync or from a backup merged in. */
export function mergeIncoming(
  registry: Registry,
  ours: Records,
  theirs: Records,
  random: Random,
): Records {
  const both = mergeRecords(registry, ours, theirs);
  // Results and hints are derived from each copy and from their merge: a game may arrive before its
  // result, two copies may together earn a better one, and the copy that loses the merge may hold a
  // hint.
  const merged = [
    partsUnlike(registry, both, ours),
    partsUnlike(registry, both, theirs),
    partsUnlike(registry, ours, both),
  ].reduce((all, parts) => mergeRecords(registry, all, derivedFrom(registry, parts)), both);
  // Only a clone of this profile can have added to our tally. From now on each counts its own.
  const isCloned = ownKeys(registry, ours).some((key) => merged[key] !== ours[key]);
  return isCloned ? { ...merged, ...newInstall(random) } : merged;
}

function hearReset(
  registry: Registry,
  records: Records,
  epoch: Epoch,
  today: Day,
  random: Random,
): Records {
  const reset = enterEpoch(registry, records, epoch, today, random);
  // The player may not expect it: the reset may be old, and from a device that was long offline.
  return clearedKey(epoch) in reset ? { ...reset, ...flags.entry(true, 'resetHeard') } : reset;
}

/** Merges in copies that each know of a reset. The latest reset applies to them all, and to us. */
export function mergeCopies(
  registry: Registry,
  records: Records,
  copies: readonly Copy[],
  today: Day,
  random: Random,
): Records {
  const known = epochOf(records);
  const epoch = copies.reduce(
    (latest, copy) => (compareEpochs(copy.epoch, latest) > 0 ? copy.epoch : latest),
    known,
  );
  const together = (isOutdated: boolean): Records =>
    copies
      .filter((copy) => compareEpochs(copy.epoch, epoch) < 0 === isOutdated)
      .reduce((all, copy) => mergeRecords(registry, all, copy.records), {});
  const { kept, cleared } = splitByReset(registry, together(true), epoch, today);
  const ours = epoch === known ? records : hearReset(registry, records, epoch, today, random);
  const theirs = mergeRecords(registry, together(false), kept);
  const merged = mergeIncoming(registry, ours, theirs, random);
  // Sync may hold the only copy of what a reset clears, as when it is made on a new device.
  const here = [merged, ...clearedIn(merged).map((aside) => aside.records)];
  const isHere = ([key, value]: [string, unknown]): boolean =>
    here.some(
      (some) => mergeRecords(registry, { [key]: some[key] }, { [key]: value })[key] === some[key],
    );
  const onlyThere = Object.entries(cleared).filter((record) => !isHere(record));
  return withCleared(registry, merged, Object.fromEntries(onlyThere));
}
