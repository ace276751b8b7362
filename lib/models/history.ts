import { computed, type ReadonlySignal } from '@preact/signals';
import type { Day } from '../calendar/day.ts';
import { dailyBoard, readQuartiles, savedGamesKey } from '../games/quartiles/records/games.ts';
import type { DayRanks, RankStats } from '../games/quartiles/records/results.ts';
import {
  type RankedMode,
  readRankStats,
  readRanks,
  readThemeRanks,
} from '../games/quartiles/records/stats.ts';
import type { Game as QuartilesGame } from '../games/quartiles/rules/game.ts';
import { dailyGameKey, readDailyGame } from '../games/wordle/records/games.ts';
import type { DailyResult } from '../games/wordle/records/results.ts';
import type { Stats } from '../games/wordle/records/stats.ts';
import type { Game } from '../games/wordle/rules/game.ts';
import { readDailyStats, readResults, readUnlimitedStats } from '../storage/history.ts';
import type { Mode } from '../storage/kinds/device.ts';
import { changesFrom, isEmpty, type Records } from '../storage/store.ts';
import type { RecordStore } from './record-store.ts';

export type History = {
  results: ReadonlySignal<ReadonlyMap<Day, DailyResult>>;
  /** Unlimited has stats for each word length. */
  stats(mode: Mode, length?: number): Stats;
  /** A day's saved game, if its month has been loaded. */
  gameOn(day: Day): Game | undefined;
  quartiles: {
    ranks: ReadonlySignal<ReadonlyMap<Day, DayRanks>>;
    themeRanks: ReadonlySignal<ReadonlyMap<string, number>>;
    stats: Record<RankedMode, ReadonlySignal<RankStats>>;
    gameOn(day: Day): QuartilesGame | undefined;
  };
  loadMonthOf(day: Day): Promise<void>;
};

const isHistory = (key: string): boolean =>
  /^\w+-(results|games|tally|baseline|themes)\./.test(key);

export function createHistory(recordStore: RecordStore, today: ReadonlySignal<Day>): History {
  // The recordStore changes at every key. Years of results are counted again only when these do.
  let last: Records = {};
  const records = computed(() => {
    const next = Object.fromEntries(
      Object.entries(recordStore.records.value).filter(([key]) => isHistory(key)),
    );
    if (!isEmpty(changesFrom(last, next)) || !isEmpty(changesFrom(next, last))) last = next;
    return last;
  });

  const daily = computed(() => readDailyStats(records.value, today.value));
  const rankStats = (mode: RankedMode): ReadonlySignal<RankStats> =>
    computed(() => readRankStats(records.value, mode, today.value));

  return {
    results: computed(() => readResults(records.value)),
    stats: (mode, length) =>
      mode === 'daily' ? daily.value : readUnlimitedStats(records.value, length),
    gameOn: (day) => readDailyGame(records.value, day),
    quartiles: {
      ranks: computed(() => readRanks(records.value)),
      themeRanks: computed(() => readThemeRanks(records.value)),
      stats: {
        daily: rankStats('daily'),
        unlimited: rankStats('unlimited'),
        theme: rankStats('theme'),
      },
      gameOn: (day) => readQuartiles(records.value, dailyBoard(day)),
    },
    async loadMonthOf(day) {
      await Promise.all(
        [dailyGameKey(day), savedGamesKey(dailyBoard(day))].map(recordStore.include),
      );
    },
  };
}
