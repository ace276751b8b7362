import type { Day } from '../../../calendar/day.ts';
import { defineResults } from '../../../daily/results.ts';
import { type DayStatus, isOnTheDay } from '../../../daily/status.ts';
import { digitAt, writeDigits } from '../../../daily/year.ts';
import { recordOf, wholeNumber } from '../../../storage/fields.ts';
import { definePlayerData } from '../../../storage/kind.ts';
import { byEntry } from '../../../storage/merge.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT, type Game, rankOf } from '../rules/game.ts';
import { BoardId, STORED_RANKS } from './fields.ts';
import { type KeptBoard, quartilesGames } from './games.ts';

/** A day of Quartiles: the best rank reached, and the best reached on the day. */
export type DayRanks = { best: number; onTheDay: number };

export const dailyRanks = defineResults<DayRanks>('quartiles-results.1', {
  width: 2,
  yearPattern: /^(?:[A-H]{2}){0,366}$/,
  resultOf: (cell) => ({ best: digitAt(cell, 0), onTheDay: digitAt(cell, 1) }),
  mergeCells: (a, b) =>
    writeDigits(...[0, 1].map((at) => Math.max(digitAt(a, at), digitAt(b, at)))),
});

const ALL_THEMES = 'all';

/** The best rank on each themed board, in one record. */
export const themeRanks = definePlayerData(
  'quartiles-themes.1',
  recordOf(BoardId, wholeNumber(0, STORED_RANKS)),
  {
    merge: byEntry(Math.max),
    isSynced: true,
    isPossible: (_, id) => id === ALL_THEMES,
    countsAs: 'result',
    empty: {},
    afterReset: () => ({}),
  },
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

/** The record that raises a kept board's result to the rank that its game has reached. */
export function resultEntry(records: Records, { mode, id }: KeptBoard, game: Game): Records {
  const rank = rankOf(game);
  if (mode === 'made' || rank === 0) return {};
  if (mode === 'theme') {
    const ranks = readThemeRanks(records);
    ranks.set(id, Math.max(rank, ranks.get(id) ?? 0));
    return themeRanks.entry(Object.fromEntries(ranks), ALL_THEMES);
  }
  const day = Number(id);
  const onTheDay = game.days && isOnTheDay(day, ...game.days) ? rank : 0;
  return dailyRanks.entryWith(records, day, writeDigits(rank, onTheDay));
}
