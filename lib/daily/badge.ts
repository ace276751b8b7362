import type { Day } from '../calendar/day.ts';
import { yearOf } from '../calendar/day.ts';
import {
  dailyBoard,
  quartilesGames,
  quartilesResults,
  readQuartiles,
  savedGamesKey,
} from '../games/quartiles/records/games.ts';
import { readRanks } from '../games/quartiles/records/stats.ts';
import { EXPERT } from '../games/quartiles/rules/game.ts';
import { hasResult } from '../games/wordle/records/games.ts';
import { SETTINGS } from '../storage/kinds/settings.ts';
import { dailyResults } from '../storage/records/history.ts';
import type { Store } from '../storage/store.ts';

const { showBadge } = SETTINGS;

export const concernsBadge = (key: string): boolean =>
  [showBadge, dailyResults, quartilesResults, quartilesGames].some((kind) => kind.owns(key));

/** The number of dailies still open today, or '' for no badge. Quartiles is open until Expert. */
export async function readBadge(store: Store, today: Day): Promise<string> {
  const board = dailyBoard(today);
  const years = [dailyResults, quartilesResults].map((kind) => kind.key(yearOf(today)));
  const records = await store.get([showBadge.key(), savedGamesKey(board), ...years]);
  if (!(showBadge.read(records)?.value ?? showBadge.fallback)) return '';
  const isQuartilesDone =
    (readRanks(records).get(today)?.best ?? 0) >= EXPERT || readQuartiles(records, board)?.gaveUp;
  return String(
    [hasResult(records, today), isQuartilesDone].filter((isDone) => !isDone).length || '',
  );
}
