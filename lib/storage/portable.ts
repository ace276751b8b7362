import type { Day } from '../calendar/day.ts';
import { impossibilityIn, SOURCES } from '../history/baseline.ts';
import { mergeYears, yearSince } from '../history/daily-results.ts';
import { isSame } from './canonical.ts';
import type { Kind } from './kind.ts';
import { byEntry, highest, type Merge, mergeGames, mergeTallies } from './merge.ts';
import { baselines, dailyResults, tallies } from './records/history.ts';
import { SETTINGS } from './records/settings.ts';
import { dailyGames, monthOf } from './records/wordle.ts';
import type { Records } from './store.ts';

type Rules<T> = {
  merge: Merge<T>;
  /** What a reset on that day leaves of the record. */
  since(value: T, day: Day, id: string): T;
  /** Whether play could have made this record under this id. */
  isPossible(value: T, id: string): boolean;
  /** What stands in for a record that a reset cleared. It is never carried anywhere. */
  empty?: T;
};

/** A kind of record that sync and backups carry, working on unchecked values. */
type Portable = {
  owns(key: string): boolean;
  isSound(key: string, value: unknown): boolean;
  isEmpty(value: unknown): boolean;
  merge(ours: unknown, theirs: unknown): unknown;
  since(key: string, value: unknown, day: Day): unknown;
};

const idOf = (key: string): string => key.split('.').slice(2).join('.');

function portable<T>(kind: Kind<T>, rules: Rules<NoInfer<T>>): Portable {
  return {
    owns: kind.owns,
    isSound(key, value) {
      const parsed = kind.parse(value);
      return parsed !== undefined && rules.isPossible(parsed, idOf(key));
    },
    isEmpty: (value) => rules.empty !== undefined && isSame(value, rules.empty),
    merge(ours, theirs) {
      const [a, b] = [kind.parse(ours), kind.parse(theirs)];
      return a === undefined || b === undefined ? (a ?? b) : rules.merge(a, b);
    },
    since(key, value, day) {
      const parsed = kind.parse(value);
      return parsed === undefined ? value : rules.since(parsed, day, idOf(key));
    },
  };
}

/** A stamp at the very end of time could never be followed by another. */
const YEAR_10000 = Date.UTC(10_000, 0);
const NO_BASELINE = { importedAt: 0, importedOn: 1 };

const PORTABLES = [
  portable(dailyResults, {
    empty: '',
    merge: mergeYears,
    since: (year, day, id) => yearSince(Number(id), year, day),
    isPossible: (_, id) => /^\d{4}$/.test(id),
  }),
  portable(dailyGames, {
    empty: {},
    merge: byEntry(mergeGames),
    since: (month, day) =>
      Object.fromEntries(Object.entries(month).filter(([number]) => Number(number) >= day)),
    isPossible: (month, id) => Object.keys(month).every((day) => monthOf(Number(day)) === id),
  }),
  portable(tallies, {
    empty: {},
    merge: byEntry(mergeTallies),
    since: () => ({}),
    isPossible: (rows, id) =>
      /^[0-9a-z]{12}$/.test(id) &&
      Object.values(rows).every(
        (tally) => tally.playedAt < YEAR_10000 && !impossibilityIn({ ...tally, otherWins: 0 }),
      ),
  }),
  portable(baselines, {
    empty: NO_BASELINE,
    merge: highest((baseline) => baseline.importedAt),
    since: (baseline, day) => (baseline.importedOn > day ? baseline : NO_BASELINE),
    isPossible: ({ figures, importedAt }, id) =>
      importedAt < YEAR_10000 &&
      Object.hasOwn(SOURCES, id) &&
      !(figures && impossibilityIn(figures)),
  }),
  ...Object.values(SETTINGS).map((setting) =>
    portable<{ value: unknown; stamp: number }>(setting, {
      merge: highest(({ stamp }) => stamp),
      since: (value) => value,
      isPossible: ({ stamp }, id) => stamp < YEAR_10000 && !id.includes('.'),
    }),
  ),
];

export const portableOf = (key: string): Portable | undefined =>
  PORTABLES.find((kind) => kind.owns(key));

/** The records that are fit to be carried to another device. */
export function portableIn(records: Records): Records {
  const entries = Object.entries(records).filter(([key, value]) => {
    const kind = portableOf(key);
    return kind?.isSound(key, value) && !kind.isEmpty(value);
  });
  return Object.fromEntries(entries);
}

/** Ours with theirs merged in. A record that gains nothing stays the very same value. */
export function mergeRecords(ours: Records, theirs: Records): Records {
  const merged = { ...ours };
  for (const [key, value] of Object.entries(portableIn(theirs))) {
    const result = isSame(ours[key], value) ? value : portableOf(key)?.merge(ours[key], value);
    if (!isSame(result, ours[key])) merged[key] = result;
  }
  return merged;
}

/** The records as a reset on that day leaves them. */
export function recordsSince(records: Records, day: Day): Records {
  const entries = Object.entries(records).map(([key, value]) => {
    const kept = portableOf(key)?.since(key, value, day) ?? value;
    return [key, isSame(kept, value) ? value : kept];
  });
  return Object.fromEntries(entries);
}
