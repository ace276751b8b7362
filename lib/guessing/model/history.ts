import type { AppModel } from '../../models/app.ts';
import type { Records } from '../../storage/store.ts';
import type { Mode } from '../records/device.ts';
import type { GuessingKinds } from '../records/kinds.ts';
import type { GameHistory } from '../records/languages.ts';
import { readUnlimitedStats, type Stats } from '../records/stats.ts';

/** @param length Unlimited has stats for each word length. */
export const readStats = (
  { wallClock, embed }: AppModel,
  game: GameHistory,
  kinds: GuessingKinds,
  records: Records,
  mode: Mode,
  length?: number,
): Stats =>
  mode === 'daily'
    ? game.countDailies(kinds, records, wallClock.today.value, embed.schedule)
    : readUnlimitedStats(kinds, records, length);
