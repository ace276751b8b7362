import type { Day } from '../../../calendar/day.ts';
import { defineResults } from '../../../daily/results.ts';
import type { DayStatus } from '../../../daily/status.ts';
import { digitAt } from '../../../history/year.ts';
import { recordOf, wholeNumber } from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT } from '../rules/game.ts';
import { BoardId, STORED_RANKS } from './fields.ts';
import type { KeptBoard } from './games.ts';
import { quartilesGames } from './games.ts';

/** A day of Quartiles: the best rank reached, and the best reached on the day. */
export type DayRanks = { best: number; onTheDay: number };

export const dailyRanks = defineResults<DayRanks>('quartiles-results.1', {
  width: 2,
  yearPattern: /^(?:[A-H]{2}){0,366}$/,
  resultOf: (cell) => ({ best: digitAt(cell, 0), onTheDay: digitAt(cell, 1) }),
});

export const ALL_THEMES = 'all';

/** The best rank on each themed board, in one record. */
export const themeRanks = defineKind(
  'quartiles-themes.1',
  recordOf(BoardId, wholeNumber(0, STORED_RANKS)),
);

export const readThemeRanks = (records: Records): Map<string, number> =>
  new Map(Object.entries(themeRanks.read(records, ALL_THEMES) ?? {}));

/** The best rank that is recorded for a daily or a themed board. */
export const bestRank = (records: Records, { mode, id }: KeptBoard): number | undefined =>
  mode === 'theme'
    ? readThemeRanks(records).get(id)
    : dailyRanks.readDay(records, Number(id))?.best;

/** A daily is won at Expert, and lost if it is given up short of that. */
export function statusOn(records: Records, day: Day): DayStatus {
  const { best = 0, onTheDay = 0 } = dailyRanks.readDay(records, day) ?? {};
  if (best >= EXPERT) return onTheDay >= EXPERT ? 'won' : 'late';
  if (quartilesGames.readDaily(records, day)?.gaveUp) return 'lost';
  return best > 0 ? 'begun' : 'unplayed';
}
