import { isOnTheDay } from '../../../daily/status.ts';
import { writeDigits } from '../../../history/year.ts';
import type { Records } from '../../../storage/store.ts';
import type { Game } from '../rules/game.ts';
import { rankOf } from '../rules/game.ts';
import type { KeptBoard } from './games.ts';
import { ALL_THEMES, readThemeRanks, themeRanks } from './results.ts';
import { syncedDailyRanks } from './synced.ts';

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
  return syncedDailyRanks.entryWith(records, day, writeDigits(rank, onTheDay));
}
