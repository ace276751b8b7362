import type { Day } from '../../../calendar/day.ts';
import { defineYear, digitAt, writeDigits } from '../../../history/year.ts';
import { type Game, MAX_GUESSES, outcomeOf, secondsOf } from '../rules/game.ts';

/** A daily game, with the local days of its first letter and of its outcome. */
export type DailyGame = Game & { begunOn: Day; endedOn?: Day };

export type Win = { guesses: number; seconds: number; onTheDay: boolean };
export type DailyResult = Win | 'lost';

/** A digit for the outcome, which grows with how good it is, and two for the fastest win's seconds. */
export const YEAR_PATTERN = /^(?:[AB]AA|[C-Za-x](?!AA)[\w-]{2}){0,366}$/;

const MAX_SECONDS = 64 * 64 - 1;
const LOST = 1;
const WON = 2;
// What each merit adds to a win. Each outweighs all that follow it.
const ON_THE_DAY = 24;
const SPARE_GUESS = 4;
const NO_HINTS = 2;
const HARD_MODE = 1;

/** The lower of two times, where 0 stands for no time at all. */
export const fastest = (a: number, b: number): number => Math.min(a || b, b || a);

const writeCell = (outcome: number, seconds: number): string =>
  writeDigits(outcome, seconds >> 6, seconds & 63);

const secondsIn = (cell: string): number => digitAt(cell, 1) * 64 + digitAt(cell, 2);

export const wordleYear = defineYear(3, (a, b) =>
  writeCell(Math.max(digitAt(a, 0), digitAt(b, 0)), fastest(secondsIn(a), secondsIn(b))),
);

function cellFor(day: Day, game: DailyGame): string {
  const outcome = outcomeOf(game);
  if (outcome !== 'won') return writeCell(outcome ? LOST : 0, 0);
  const onTheDay = game.begunOn <= day && game.endedOn !== undefined && game.endedOn <= day + 1;
  const merits =
    (onTheDay ? ON_THE_DAY : 0) +
    (MAX_GUESSES - game.guesses.length) * SPARE_GUESS +
    (game.hints.length === 0 ? NO_HINTS : 0) +
    (game.hard ? HARD_MODE : 0);
  return writeCell(WON + merits, Math.min(secondsOf(game), MAX_SECONDS));
}

/** A year's results with those of one more game from that year. */
export function withResult(year: string, day: Day, game: DailyGame): string {
  return wordleYear.merge(year, wordleYear.of(day, cellFor(day, game)));
}

function resultOf(cell: string): DailyResult {
  const merits = digitAt(cell, 0) - WON;
  if (merits < 0) return 'lost';
  const guesses = MAX_GUESSES - Math.floor((merits % ON_THE_DAY) / SPARE_GUESS);
  return { guesses, seconds: secondsIn(cell), onTheDay: merits >= ON_THE_DAY };
}

export function resultsIn(yearNumber: number, year: string): [Day, DailyResult][] {
  return wordleYear.cells(yearNumber, year).map(([day, cell]) => [day, resultOf(cell)]);
}
