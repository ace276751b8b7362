import type { Day } from '../calendar/day.ts';
import type { Random } from '../random/id.ts';
import { isSame } from './canonical.ts';
import { changesFrom } from './changes.ts';
import { newInstall, ownKeys } from './install.ts';
import { flags } from './kinds/device.ts';
import type { Epoch } from './kinds/install-and-sync.ts';
import type { Registry } from './registry.ts';
import { compareEpochs, enterEpoch, epochOf, firstDayKept, recordsSince } from './reset.ts';
import type { Records } from './store.ts';
import { mergeRecords, resultsOfGames, syncableIn } from './syncable.ts';

/** This device's records with a copy from sync or from a backup merged in. */
export function mergeIncoming(
  registry: Registry,
  ours: Records,
  theirs: Records,
  random: Random,
): Records {
  const both = mergeRecords(registry, ours, theirs);
  // A game may arrive before its result, and two copies together may earn a better one than either.
  const merged = mergeRecords(registry, both, resultsOfGames(registry, changesFrom(ours, both)));
  // Only a clone of this profile can have added to our tally. From now on each counts its own.
  const isCloned = ownKeys(registry, ours).some((key) => merged[key] !== ours[key]);
  return isCloned ? { ...merged, ...newInstall(random) } : merged;
}

/** Merges in copies that each know of a reset. The latest reset applies to them all, and to us. */
export function mergeCopies(
  registry: Registry,
  records: Records,
  copies: readonly { epoch: Epoch; records: Records }[],
  today: Day,
  random: Random,
): Records {
  const ours = epochOf(records);
  const epoch = copies.reduce(
    (a, copy) => (compareEpochs(copy.epoch, a) > 0 ? copy.epoch : a),
    ours,
  );
  const theirs = copies
    .map((copy) =>
      compareEpochs(copy.epoch, epoch) < 0
        ? recordsSince(registry, copy.records, firstDayKept(epoch, today))
        : copy.records,
    )
    .reduce((merged, one) => mergeRecords(registry, merged, one), {});
  if (epoch === ours) return mergeIncoming(registry, records, theirs, random);
  const reset = enterEpoch(registry, records, epoch, today, random);
  // The player may not expect it: the reset may be old, and from a device that was long offline.
  const hasCleared = !isSame(syncableIn(registry, reset), syncableIn(registry, records));
  const notice = hasCleared && flags.entry(true, 'resetHeard');
  return mergeIncoming(registry, { ...reset, ...notice }, theirs, random);
}
