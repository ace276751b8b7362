import { computed, type ReadonlySignal } from '@preact/signals';
import type { Day } from '../calendar/day.ts';
import type { DailyResult } from '../history/daily-results.ts';
import { dailyStats, type Stats, unlimitedStats } from '../history/stats.ts';
import { readResults, readTallies } from '../storage/history.ts';
import type { Mode } from '../storage/records/device.ts';
import { dailyResults, readDailyGame } from '../storage/records/wordle.ts';
import type { Records } from '../storage/store.ts';
import { type Game, WORD_LENGTH } from '../wordle/game.ts';

export type History = {
  results: ReadonlySignal<ReadonlyMap<Day, DailyResult>>;
  stats: Record<Mode, ReadonlySignal<Stats>>;
  todaysGame: ReadonlySignal<Game | undefined>;
};

export function createHistory(
  records: ReadonlySignal<Records>,
  today: ReadonlySignal<Day>,
): History {
  // The records change at every key. Years of results are decoded only when this text does.
  const resultsText = computed(() =>
    dailyResults
      .ids(records.value)
      .map((year) => year + records.value[dailyResults.key(year)])
      .join(),
  );
  const results = computed(() => readResults(resultsText.value ? records.peek() : {}));
  const yesterdaysGame = computed(() => readDailyGame(records.value, today.value - 1));
  const isYesterdayOpen = computed(() => (yesterdaysGame.value?.begunOn ?? Infinity) < today.value);

  return {
    results,
    stats: {
      daily: computed(() => dailyStats(results.value, today.value, isYesterdayOpen.value)),
      unlimited: computed(() => unlimitedStats(readTallies(records.value, WORD_LENGTH))),
    },
    todaysGame: computed(() => readDailyGame(records.value, today.value)),
  };
}
