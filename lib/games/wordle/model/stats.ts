import type { AppModel } from '../../../models/app.ts';
import type { PlayerHistory } from '../../../models/history.ts';
import type { Mode } from '../records/device.ts';
import type { WordleKinds } from '../records/kinds.ts';
import { readDailyStats, readUnlimitedStats, type Stats } from '../records/stats.ts';

/** @param length Unlimited has stats for each word length. */
export const readStats = (
  { wallClock, embed }: AppModel,
  kinds: WordleKinds,
  history: PlayerHistory,
  mode: Mode,
  length?: number,
): Stats =>
  mode === 'daily'
    ? readDailyStats(kinds, history, wallClock.today.value, embed.schedule)
    : readUnlimitedStats(kinds, history, length);
