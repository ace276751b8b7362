import type { Day } from '../../../calendar/day.ts';
import { mergeRuns } from '../../../daily/run.ts';
import { isDone, isOnTheDay } from '../../../daily/status.ts';
import type { DailyStreaks } from '../../../daily/streak.ts';
import { type Streaks, streaksOf } from '../../../daily/streak.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT, type Game, isDecided, RANK_SCORES } from '../rules/game.ts';
import type { QuartilesSelection } from './device.ts';
import { quartilesGames } from './games.ts';
import { dailyRanks, readThemeRanks, statusOn } from './results.ts';
import { quartilesTallies, unlimitedBoardsIn } from './tallies.ts';

export const RANKED_MODES = ['daily', 'unlimited', 'theme'] as const;

export type RankedMode = (typeof RANKED_MODES)[number];

/** `boards` counts those that stand at each rank. Themed boards have no streaks. */
export type RankStats = Partial<Streaks> & { boards: number[] };

const boardsAt = (ranks: readonly number[]): number[] =>
  RANK_SCORES.map((_, index) => ranks.filter((rank) => rank === index + 1).length);

export function isYesterdayOpen(records: Records, today: Day): boolean {
  const [begunOn] = quartilesGames.readDaily(records, today - 1)?.days ?? [Infinity];
  return isOnTheDay(today - 1, begunOn, today) && !isDone(statusOn(records, today - 1));
}

export function readDailyRankStats(records: Records, today: Day): RankStats & DailyStreaks {
  const results = [...dailyRanks.readDays(records)];
  const won = results.filter(([, ranks]) => ranks.onTheDay >= EXPERT).map(([day]) => day);
  const isLost = (day: Day): boolean => statusOn(records, day) === 'lost';
  return {
    boards: boardsAt(results.map(([, { best }]) => best)),
    ...streaksOf({ won, isLost, isYesterdayOpen: isYesterdayOpen(records, today) }, today),
  };
}

function readUnlimitedRankStats(records: Records): RankStats {
  const { streak, bestStreak } = mergeRuns(...quartilesTallies.readAll(records));
  return { boards: unlimitedBoardsIn(records), streak, bestStreak };
}

/** The length of the streak that giving this board up would end. */
export function streakAtStake(
  records: Records,
  { mode, id }: QuartilesSelection,
  game: Game,
  today: Day,
): number {
  if (isDecided(game)) return 0;
  if (mode === 'unlimited') return readUnlimitedRankStats(records).streak ?? 0;
  const day = Number(id);
  const isOpen = day === today || (day === today - 1 && isYesterdayOpen(records, today));
  // The streak as it stood on the board's own day.
  return mode === 'daily' && isOpen ? (readDailyRankStats(records, day).streak ?? 0) : 0;
}

export function readRankStats(records: Records, mode: RankedMode, today: Day): RankStats {
  if (mode === 'theme') return { boards: boardsAt([...readThemeRanks(records).values()]) };
  return mode === 'daily' ? readDailyRankStats(records, today) : readUnlimitedRankStats(records);
}
