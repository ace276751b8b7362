import * as v from 'valibot';
import { utcDay } from '../calendar/day.ts';
import { Count, Id, isPossibleTime, Time } from '../storage/fields.ts';
import { definePlayerData, type Kind } from '../storage/kind.ts';
import { firstStreaks } from '../storage/kinds/first-streaks.ts';
import { epochs, install } from '../storage/kinds/install-and-sync.ts';
import type { Merge } from '../storage/merge.ts';
import type { Stamp } from '../storage/moves.ts';
import type { Records } from '../storage/store.ts';
import { MOST_GAMES } from './counts.ts';
import type { Run } from './run.ts';

export const RUN_FIELDS = { streak: Count, bestStreak: Count, playedAt: Time };

/** A streak may have begun on another install, so it can be longer than this one's wins. */
export const isPossibleRun = ({ streak, bestStreak, playedAt }: Run, counts: number[]): boolean =>
  streak <= bestStreak && isPossibleTime(playedAt) && Math.max(bestStreak, ...counts) <= MOST_GAMES;

type TallyFormat<Tally> = Pick<Kind<Tally>, 'salvage'> & {
  empty: Tally;
  merge: Merge<Tally>;
  isPossible(tally: Tally): boolean;
  /** The streaks that a tally keeps. */
  runsIn(tally: Tally): Run[];
};

/** A game's Unlimited counts, in one record for each install, so that the installs' games add up. */
export type TalliesKind<Tally> = Kind<Tally> & {
  readAll(records: Records): Tally[];
  /** The records that count a move in this install's tally, unless it has just been counted. */
  count(records: Records, move: Stamp, add: (own: Tally) => Tally): Records;
};

/** The id of the install that counts a move. An install with no id yet takes the move's random one. */
export const installFor = (records: Records, move: Stamp): string =>
  install.read(records)?.id ?? move.id;

export function defineTallies<Tally>(
  prefix: string,
  schema: v.GenericSchema<unknown, Tally>,
  { empty, merge, isPossible, runsIn, salvage }: TallyFormat<NoInfer<Tally>>,
): TalliesKind<Tally> {
  const kind = definePlayerData(
    prefix,
    schema,
    {
      merge,
      isSynced: true,
      isPerInstall: true,
      lastDayOf: (tally) => utcDay(Math.max(0, ...runsIn(tally).map(({ playedAt }) => playedAt))),
      isPossible: (tally, id) => v.is(Id, id) && isPossible(tally),
      countsAs: 'result',
      empty,
      afterReset: () => empty,
    },
    { salvage },
  );

  return {
    ...kind,
    readAll: (records) => kind.readEach(records).map(([, tally]) => tally),
    count(records, move, add) {
      if (install.read(records)?.counted === move.id) return {};
      const id = installFor(records, move);
      return {
        ...kind.entry(add(kind.read(records, id) ?? empty), id),
        ...install.entry({ id, counted: move.id }),
      };
    },
  };
}

/**
 * The record to save with a loss, if no tally has had one before. Only the Undo of a reset needs
 * it.
 *
 * @param name Identifies the streak among the player's others.
 */
export function firstStreakEntry(
  records: Records,
  move: Stamp,
  name: string,
  length: number,
): Records {
  const id = installFor(records, move);
  const own = firstStreaks.read(records, id);
  if (!epochs.read(records) || own?.[name]) return {};
  return firstStreaks.entry({ ...own, [name]: { length, endedAt: move.at } }, id);
}
