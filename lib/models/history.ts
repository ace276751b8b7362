import { computed, type ReadonlySignal } from '@preact/signals';
import type { Day } from '../calendar/day.ts';
import type { DailyResult } from '../history/daily-results.ts';
import type { Stats } from '../history/stats.ts';
import { readDailyStats, readResults, readUnlimitedStats } from '../storage/history.ts';
import type { Mode } from '../storage/records/device.ts';
import { baselines, dailyResults, tallies } from '../storage/records/history.ts';
import { dailyGameKey, dailyGames, readDailyGame } from '../storage/records/wordle.ts';
import { changesFrom, isEmpty, type Records } from '../storage/store.ts';
import type { Game } from '../wordle/game.ts';
import type { Ledger } from './ledger.ts';

export type History = {
  results: ReadonlySignal<ReadonlyMap<Day, DailyResult>>;
  stats: Record<Mode, ReadonlySignal<Stats>>;
  /** A day's saved game, if it is today's, yesterday's, or in a month that has been loaded. */
  gameOn(day: Day): Game | undefined;
  loadMonthOf(day: Day): Promise<void>;
};

const isHistory = (key: string): boolean =>
  [dailyResults, dailyGames, tallies, baselines].some((kind) => kind.owns(key));

export function createHistory(ledger: Ledger, today: ReadonlySignal<Day>): History {
  // The ledger changes at every key. Years of results are counted again only when these do.
  let last: Records = {};
  const records = computed(() => {
    const next = Object.fromEntries(
      Object.entries(ledger.records.value).filter(([key]) => isHistory(key)),
    );
    if (!isEmpty(changesFrom(last, next)) || !isEmpty(changesFrom(next, last))) last = next;
    return last;
  });

  return {
    results: computed(() => readResults(records.value)),
    stats: {
      daily: computed(() => readDailyStats(records.value, today.value)),
      unlimited: computed(() => readUnlimitedStats(records.value)),
    },
    gameOn: (day) => readDailyGame(records.value, day),
    loadMonthOf: (day) => ledger.include(dailyGameKey(day)),
  };
}
