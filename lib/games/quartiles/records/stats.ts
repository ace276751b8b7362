import type { Day } from '../../../calendar/day.ts';
import { isOnTheDay } from '../../../daily/status.ts';
import { sum } from '../../../history/counts.ts';
import { mergeRuns } from '../../../history/run.ts';
import type { Streaks } from '../../../history/streak.ts';
import { streaksOf } from '../../../history/streak.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT, RANK_SCORES } from '../rules/game.ts';
import { quartilesGames } from './games.ts';
import { dailyRanks, readThemeRanks } from './results.ts';
import { quartilesTallies } from './tallies.ts';

export const RANKED_MODES = ['daily', 'unlimited', 'theme'] as const;

export type RankedMode = (typeof RANKED_MODES)[number];

/** `boards` counts those that stand at each rank. Themed boards have no streaks. */
export type RankStats = Partial<Streaks> & { boards: number[] };

const boardsAt = (ranks: readonly number[]): number[] =>
  RANK_SCORES.map((_, index) => ranks.filter((rank) => rank === index + 1).length);

function readDailyRankStats(records: Records, today: Day): RankStats {
  const results = [...dailyRanks.readDays(records)];
  const daysWon = results.filter(([, ranks]) => ranks.onTheDay >= EXPERT).map(([day]) => day);
  const yesterdays = quartilesGames.readDaily(records, today - 1);
  const isYesterdayOpen =
    yesterdays?.days && isOnTheDay(today - 1, yesterdays.days[0], today) && !yesterdays.gaveUp;
  return {
    boards: boardsAt(results.map(([, { best }]) => best)),
    ...streaksOf(daysWon, [], isYesterdayOpen ? today - 1 : today, today),
  };
}

function readUnlimitedRankStats(records: Records): RankStats {
  const tallies = quartilesTallies.readAll(records);
  const reached = (index: number): number => sum(tallies.map((tally) => tally.reached[index] ?? 0));
  const { streak, bestStreak } = mergeRuns(...tallies);
  return { boards: RANK_SCORES.map((_, at) => reached(at) - reached(at + 1)), streak, bestStreak };
}

export function readRankStats(records: Records, mode: RankedMode, today: Day): RankStats {
  if (mode === 'theme') return { boards: boardsAt([...readThemeRanks(records).values()]) };
  return mode === 'daily' ? readDailyRankStats(records, today) : readUnlimitedRankStats(records);
}
