import type { Day } from '../../calendar/day.ts';
import { defineResults, type ResultsKind } from '../../daily/results.ts';
import type { SavedGamesKind } from '../../daily/saved-games.ts';
import { type DayStatus, isOnTheDay } from '../../daily/status.ts';
import { digitAt, writeDigits } from '../../daily/year.ts';
import type { Records } from '../../storage/store.ts';
import { outcomeOf, secondsOf } from '../game.ts';
import type { DailyGame } from './dailies.ts';
import type { WordFields } from './fields.ts';

type DailyKinds = {
  fields: WordFields;
  games: SavedGamesKind<DailyGame>;
  results: ResultsKind<DailyResult>;
};

export type Win = {
  guesses: number;
  seconds: number;
  onTheDay: boolean;
  hinted: boolean;
  hard: boolean;
};
export type DailyResult = Win | 'lost';

const LOST = 1;
const WON = 2;
// What each merit adds to a win. Each outweighs all that follow it.
const ON_THE_DAY = 24;
const SPARE_GUESS = 4;
const NO_HINTS = 2;
const HARD_MODE = 1;

const MAX_SECONDS = 64 * 64 - 1;

/** The lower of two times, where 0 stands for no time at all. */
export const fastest = (a: number, b: number): number => Math.min(a || b, b || a);

const secondsIn = (cell: string): number => digitAt(cell, 1) * 64 + digitAt(cell, 2);

const writeCell = (outcome: number, seconds: number): string =>
  writeDigits(outcome, seconds >> 6, seconds & 63);

/** A cell is a digit for the outcome, which grows with how good it is, and two for the fastest win. */
export const defineDailyResults = (
  prefix: string,
  { mostGuesses }: WordFields,
): ResultsKind<DailyResult> =>
  defineResults<DailyResult>(prefix, {
    width: 3,
    yearPattern: /^(?:[AB]AA|[C-Za-x](?!AA)[\w-]{2}){0,366}$/,
    resultOf(cell) {
      const merits = digitAt(cell, 0) - WON;
      if (merits < 0) return 'lost';
      const guesses = mostGuesses - Math.floor((merits % ON_THE_DAY) / SPARE_GUESS);
      return {
        guesses,
        seconds: secondsIn(cell),
        onTheDay: merits >= ON_THE_DAY,
        hinted: !(merits & NO_HINTS),
        hard: !!(merits & HARD_MODE),
      };
    },
    mergeCells: (a, b) =>
      writeCell(Math.max(digitAt(a, 0), digitAt(b, 0)), fastest(secondsIn(a), secondsIn(b))),
  });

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
  kinds: DailyKinds,
  records: Records,
  day: Day,
  game: DailyGame,
): Records {
  const outcome = outcomeOf(game);
  if (!outcome) return {};
  const cell = outcome === 'won' ? winCell(kinds.fields, day, game) : writeCell(LOST, 0);
  return kinds.results.entryWith(records, day, cell);
}

export function statusOn({ results, games }: DailyKinds, records: Records, day: Day): DayStatus {
  const result = results.readDay(records, day);
  if (!result) return games.readDaily(records, day) ? 'begun' : 'unplayed';
  if (result === 'lost') return 'lost';
  return result.onTheDay ? 'won' : 'late';
}
