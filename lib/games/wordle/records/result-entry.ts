import type { Day } from '../../../calendar/day.ts';
import { isOnTheDay } from '../../../daily/status.ts';
import type { Records } from '../../../storage/store.ts';
import { outcomeOf, secondsOf } from '../rules/game.ts';
import { MOST_STORED_GUESSES } from './fields.ts';
import type { DailyGame } from './games.ts';
import type { WordleKinds } from './kinds.ts';
import { HARD_MODE, LOST, NO_HINTS, ON_THE_DAY, SPARE_GUESS, WON, writeCell } from './results.ts';

const MAX_SECONDS = 64 * 64 - 1;

function winCell(day: Day, game: DailyGame): string {
  const merits =
    (isOnTheDay(day, game.begunOn, game.endedOn ?? Infinity) ? ON_THE_DAY : 0) +
    (MOST_STORED_GUESSES - game.guesses.length) * SPARE_GUESS +
    (game.hints.length === 0 ? NO_HINTS : 0) +
    (game.hard ? HARD_MODE : 0);
  return writeCell(WON + merits, Math.min(secondsOf(game), MAX_SECONDS));
}

/** The record that adds a daily's outcome to the results, if it has one yet. */
export function resultEntry(
  { results }: WordleKinds,
  records: Records,
  day: Day,
  game: DailyGame,
): Records {
  const outcome = outcomeOf(game);
  if (!outcome) return {};
  const cell = outcome === 'won' ? winCell(day, game) : writeCell(LOST, 0);
  return results.entryWith(records, day, cell);
}
