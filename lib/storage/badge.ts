import type { Day } from '../calendar/day.ts';
import { yearOf } from '../calendar/day.ts';
import { EXPERT } from '../quartiles/game.ts';
import { readRanks } from './quartiles-history.ts';
import { dailyResults } from './records/history.ts';
import {
  dailyBoard,
  quartilesGames,
  quartilesResults,
  readQuartiles,
  shelfKey,
} from './records/quartiles.ts';
import { SETTINGS } from './records/settings.ts';
import { hasResult } from './records/wordle.ts';
import type { Store } from './store.ts';

const { showBadge } = SETTINGS;

export const concernsBadge = (key: string): boolean =>
  [showBadge, dailyResults, quartilesResults, quartilesGames].some((kind) => kind.owns(key));

/** The number of dailies still open today, or '' for no badge. Quartiles is open until Expert. */
export async function readBadge(store: Store, today: Day): Promise<string> {
  const board = dailyBoard(today);
  const years = [dailyResults, quartilesResults].map((kind) => kind.key(yearOf(today)));
  const records = await store.get([showBadge.key(), shelfKey(board), ...years]);
  if (!(showBadge.read(records)?.value ?? showBadge.fallback)) return '';
  const isQuartilesDone =
    (readRanks(records).get(today)?.best ?? 0) >= EXPERT || readQuartiles(records, board)?.gaveUp;
  return String(
    [hasResult(records, today), isQuartilesDone].filter((isDone) => !isDone).length || '',
  );
}
