import type { AppModel } from '../../models/app.ts';
import type { Records } from '../../storage/store.ts';
import type { Mode } from '../records/device.ts';
import type { Opener } from '../records/history.ts';
import { openersIn } from '../records/history.ts';
import type { GuessingKinds } from '../records/kinds.ts';
import type { GameHistory } from '../records/languages.ts';
import { isYesterdayOpen, readUnlimitedStats, type Stats } from '../records/stats.ts';
import type { Play } from './play.ts';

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

/** The length of the streak that losing the game on the board would end. */
export function streakAtStake(
  app: AppModel,
  game: GameHistory,
  play: Play,
  records: Records,
): number {
  const [slot, day, today] = [play.slot.value, play.day.value, app.wallClock.today.value];
  const kinds = play.variant.value ?? play.kinds;
  if (app.embed.isSinglePuzzle) return 0;
  if (slot === 'unlimited') return readUnlimitedStats(kinds, records, play.length.value).streak;
  const isOpen = day === today || (day === today - 1 && isYesterdayOpen(kinds, records, today));
  if (slot === 'daily' && game.bridgedDays?.(records, play.language.tag).includes(day)) return 0;
  // The streak as it stood on the board's own day.
  return slot === 'daily' && isOpen
    ? game.countDailies(kinds, records, day, app.embed.schedule).streak
    : 0;
}

/** Reads every saved daily once. They do not join the page's records, which are read again at every move. */
export async function loadOpeners({ store }: AppModel, kinds: GuessingKinds): Promise<Opener[]> {
  const keys = (await store.keys().catch(() => [])).filter((key) =>
    key.startsWith(`${kinds.games.prefix}.`),
  );
  return openersIn(kinds, await store.get(keys).catch(() => ({})));
}
