import type { Day } from '../../calendar/day.ts';
import { resultsOfDailies } from '../../daily/earned-results.ts';
import { isOnTheDay } from '../../daily/status.ts';
import type { SyncedResults } from '../../daily/synced-results.ts';
import { syncedResults } from '../../daily/synced-results.ts';
import { digitAt, writeDigits } from '../../history/year.ts';
import type { Merge } from '../../storage/merge.ts';
import type { Records } from '../../storage/store.ts';
import { outcomeOf, secondsOf } from '../game.ts';
import type { WordFields } from './fields.ts';
import type { DailyGame } from './games.ts';
import type { GuessingKinds } from './kinds.ts';
import type { DailyResult } from './results.ts';
import { ON_THE_DAY, SPARE_GUESS, secondsIn, WON } from './results.ts';

const LOST = 1;
// Each merit outweighs all that follow it.
const NO_HINTS = 2;
const HARD_MODE = 1;

const MAX_SECONDS = 64 * 64 - 1;

/** The lower of two times, where 0 stands for no time at all. */
export const fastest = (a: number, b: number): number => Math.min(a || b, b || a);

const writeCell = (outcome: number, seconds: number): string =>
  writeDigits(outcome, seconds >> 6, seconds & 63);

const mergeCells: Merge<string> = (a, b) =>
  writeCell(Math.max(digitAt(a, 0), digitAt(b, 0)), fastest(secondsIn(a), secondsIn(b)));

export const syncedResultsOf = ({ results }: GuessingKinds): SyncedResults<DailyResult> =>
  syncedResults(results, mergeCells);

function winCell({ mostGuesses }: WordFields, day: Day, game: DailyGame): string {
  const merits =
    (isOnTheDay(day, game.begunOn, game.endedOn ?? Infinity) ? ON_THE_DAY : 0) +
    (mostGuesses - game.guesses.length) * SPARE_GUESS +
    (game.hints.length === 0 ? NO_HINTS : 0) +
    (game.hard ? HARD_MODE : 0);
  return writeCell(WON + merits, Math.min(secondsOf(game), MAX_SECONDS));
}

/** The record that adds a daily's outcome to the results, if it has one yet. */
export function resultEntry(
  kinds: GuessingKinds,
  records: Records,
  day: Day,
  game: DailyGame,
): Records {
  const outcome = outcomeOf(game);
  if (!outcome) return {};
  const cell = outcome === 'won' ? winCell(kinds.fields, day, game) : writeCell(LOST, 0);
  return syncedResultsOf(kinds).entryWith(records, day, cell);
}

/** The results that the saved dailies in any of these kinds have earned. */
export const earnedResultsIn = (all: readonly GuessingKinds[], records: Records): Records =>
  Object.assign(
    {},
    ...all.map((kinds) =>
      resultsOfDailies(kinds.games, records, (...result) => resultEntry(kinds, ...result)),
    ),
  );
