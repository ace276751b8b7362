import * as v from 'valibot';
import { MOST_GAMES } from '../history/counts.ts';
import type { Run } from '../history/run.ts';
import { Count, Id, isPossibleTime, Time } from '../storage/fields.ts';
import type { Kind, Traits } from '../storage/kind.ts';
import { defineKind } from '../storage/kind.ts';
import { install } from '../storage/kinds/install-and-sync.ts';
import type { Merge } from '../storage/merge.ts';
import type { Stamp } from '../storage/moves.ts';
import type { Records } from '../storage/store.ts';

export const RUN_FIELDS = { streak: Count, bestStreak: Count, playedAt: Time };

/** A streak may have begun on another install, so it can be longer than this one's wins. */
export const isPossibleRun = ({ streak, bestStreak, playedAt }: Run, counts: number[]): boolean =>
  streak <= bestStreak && isPossibleTime(playedAt) && Math.max(bestStreak, ...counts) <= MOST_GAMES;

type TallyFormat<Tally> = Pick<Traits<Tally>, 'salvage'> & {
  empty: Tally;
  merge: Merge<Tally>;
  isPossible(tally: Tally): boolean;
};

/** A game's Unlimited counts, a record an install, so that the installs' games add up. */
export type TalliesKind<Tally> = Kind<Tally> & {
  readAll(records: Records): Tally[];
  /** The records that count a move in this install's tally, unless it has just been counted. */
  count(records: Records, move: Stamp, add: (own: Tally) => Tally): Records;
};

export function defineTallies<Tally>(
  prefix: string,
  schema: v.GenericSchema<unknown, Tally>,
  { empty, merge, isPossible, salvage }: TallyFormat<NoInfer<Tally>>,
): TalliesKind<Tally> {
  const kind = defineKind(prefix, schema, {
    isPerInstall: true,
    salvage,
    syncable: { merge, empty, isPossible: (tally, id) => v.is(Id, id) && isPossible(tally) },
    afterReset: () => empty,
  });

  return {
    ...kind,
    readAll: (records) => kind.readEach(records).map(([, tally]) => tally),
    count(records, move, add) {
      // The first counted move lends its random id to the install.
      const { id, counted } = install.read(records) ?? { id: move.id };
      if (counted === move.id) return {};
      return {
        ...kind.entry(add(kind.read(records, id) ?? empty), id),
        ...install.entry({ id, counted: move.id }),
      };
    },
  };
}
