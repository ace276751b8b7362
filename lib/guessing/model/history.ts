import type { Day } from '../../calendar/day.ts';
import type { Schedule } from '../../embed/schedule.ts';
import type { AppModel } from '../../models/app.ts';
import type { Records } from '../../storage/store.ts';
import type { LanguageTag } from '../../words/languages/tags.ts';
import type { Mode } from '../records/device.ts';
import type { GuessingKinds } from '../records/kinds.ts';
import { readUnlimitedStats, type Stats } from '../records/stats.ts';

/** Where a guessing game keeps its records, and how its dailies are counted. */
export type GameHistory = {
  kindsOf(tag: LanguageTag): GuessingKinds;
  countDailies: (kinds: GuessingKinds, records: Records, today: Day, schedule?: Schedule) => Stats;
};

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
