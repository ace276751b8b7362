import type { Day } from '../../../calendar/day.ts';
import type { Records } from '../../../storage/store.ts';
import {
  ALL_THEMES,
  dailyBoard,
  quartilesResults,
  quartilesTallies,
  readQuartiles,
  themeRanks,
} from './games.ts';
import {
  boardsAt,
  type DayRanks,
  dailyRankStats,
  type RankStats,
  ranksIn,
  unlimitedRankStats,
} from './results.ts';

export type RankedMode = 'daily' | 'unlimited' | 'theme';

export function readRanks(records: Records): Map<Day, DayRanks> {
  const years = quartilesResults.ids(records);
  return new Map(
    years.flatMap((id) => ranksIn(Number(id), quartilesResults.read(records, id) ?? '')),
  );
}

export const readThemeRanks = (records: Records): Map<string, number> =>
  new Map(Object.entries(themeRanks.read(records, ALL_THEMES) ?? {}));

export function readRankStats(records: Records, mode: RankedMode, today: Day): RankStats {
  if (mode === 'theme') return { boards: boardsAt([...readThemeRanks(records).values()]) };
  if (mode === 'unlimited') {
    return unlimitedRankStats(
      quartilesTallies.ids(records).flatMap((id) => quartilesTallies.read(records, id) ?? []),
    );
  }
  const yesterdays = readQuartiles(records, dailyBoard(today - 1));
  const isYesterdayOpen = (yesterdays?.days?.[0] ?? today) < today && !yesterdays?.gaveUp;
  return dailyRankStats(readRanks(records), today, isYesterdayOpen);
}
