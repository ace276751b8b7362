import type { Day } from '../calendar/day.ts';
import { monthOf } from '../calendar/day.ts';
import {
  ALL_THEMES,
  quartilesGames,
  quartilesResults,
  quartilesTallies,
  themeRanks,
} from '../games/quartiles/records/games.ts';
import { rankYear } from '../games/quartiles/records/results.ts';
import { mergeGames as mergeQuartiles, RANKS } from '../games/quartiles/rules/game.ts';
import { spell } from '../games/quartiles/rules/puzzle.ts';
import { dailyGames } from '../games/wordle/records/games.ts';
import { impossibilityIn, MOST_GAMES, SOURCES } from '../games/wordle/records/imported-stats.ts';
import { wordleYear } from '../games/wordle/records/results.ts';
import { NO_RUN, type Run } from '../games/wordle/records/tallies.ts';
import type { YearFormat } from '../history/year.ts';
import { isSame } from './canonical.ts';
import type { Kind } from './kind.ts';
import { SETTINGS } from './kinds/settings.ts';
import {
  byEntry,
  highest,
  type Merge,
  mergeGames,
  mergeRankTallies,
  mergeTallies,
} from './merge.ts';
import { dailyResults, importedStats, tallies } from './records/history.ts';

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
export type Portable = {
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
const NO_RANK_TALLY = { ...NO_RUN, reached: RANKS.map(() => 0) };

const years = (format: YearFormat): Rules<string> => ({
  empty: '',
  merge: format.merge,
  since: (year, day, id) => format.since(Number(id), year, day),
  isPossible: (_, id) => /^\d{4}$/.test(id),
});

const isDayOf = (month: string, day: string): boolean =>
  /^[1-9]\d*$/.test(day) && monthOf(Number(day)) === month;

/** Of a shelf, the dailies from that day on. */
function dailiesSince<T>(shelf: Record<string, T>, day: Day, id: string): Record<string, T> {
  return Object.fromEntries(
    Object.entries(shelf).filter(([name]) => isDayOf(id, name) && Number(name) >= day),
  );
}

/** A streak may have begun on another install, so it can be longer than this one's wins. */
const isPossibleTally = (
  id: string,
  { streak, bestStreak, playedAt }: Run,
  counts: number[],
): boolean =>
  /^[0-9a-z]{12}$/.test(id) &&
  streak <= bestStreak &&
  playedAt < YEAR_10000 &&
  Math.max(bestStreak, ...counts) <= MOST_GAMES;

export const PORTABLES = [
  portable(dailyResults, years(wordleYear)),
  portable(quartilesResults, years(rankYear)),
  portable(dailyGames, {
    empty: {},
    merge: byEntry(mergeGames),
    since: dailiesSince,
    isPossible: (month, id) => Object.keys(month).every((day) => isDayOf(id, day)),
  }),
  portable(quartilesGames, {
    empty: {},
    merge: byEntry(mergeQuartiles),
    // A made board counts for no stats, and may have no other copy.
    since: (shelf, day, id) => (id === 'made' ? shelf : dailiesSince(shelf, day, id)),
    isPossible: (shelf, id) =>
      Object.entries(shelf).every(
        ([name, { words, tiles }]) =>
          (id === 'theme' || id === 'made' || isDayOf(id, name)) &&
          words.every((word) => spell(word, tiles).length > 0),
      ),
  }),
  portable(themeRanks, {
    empty: {},
    merge: byEntry(Math.max),
    since: () => ({}),
    isPossible: (_, id) => id === ALL_THEMES,
  }),
  portable(tallies, {
    empty: {},
    merge: byEntry(mergeTallies),
    since: () => ({}),
    isPossible: (rows, id) =>
      Object.values(rows).every((row) => isPossibleTally(id, row, [...row.wins, row.losses])),
  }),
  portable(quartilesTallies, {
    empty: NO_RANK_TALLY,
    merge: mergeRankTallies,
    since: () => NO_RANK_TALLY,
    isPossible: (tally, id) =>
      isPossibleTally(id, tally, tally.reached) &&
      tally.reached.every((count, at) => count >= (tally.reached[at + 1] ?? 0)),
  }),
  portable(importedStats, {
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
