import { type Day, dateOfDay, dayOfDate } from '../calendar/day.ts';
import { type Game, MAX_GUESSES, outcomeOf } from '../wordle/game.ts';

/** A daily game, with the local days of its first letter and of its outcome. */
export type DailyGame = Game & { begunOn: Day; endedOn?: Day };

export type Win = { guesses: number; seconds: number; onTheDay: boolean };
export type DailyResult = Win | 'lost';

/**
 * A year's results are one string with a cell a day from 1 January: a base64url digit for the
 * outcome, which grows with how good it is, and two for the seconds of the fastest win.
 */
export const YEAR_PATTERN = /^(?:[AB]AA|[C-Za-x](?!AA)[\w-]{2}){0,366}$/;

type Cell = { outcome: number; seconds: number };

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CELL_WIDTH = 3;
const EMPTY_CELL = 'AAA';
const MAX_SECONDS = 64 * 64 - 1;
const LOST = 1;
const WON = 2;
// What each merit adds to a win. Each outweighs all that follow it.
const ON_THE_DAY = 24;
const SPARE_GUESS = 4;
const NO_HINTS = 2;
const HARD_MODE = 1;

export const secondsOf = (game: Game): number => Math.max(1, Math.floor(game.elapsed / 1000));

const cellsOf = (year: string): string[] => year.match(/.../g) ?? [];

function readCell(cell: string): Cell {
  const digit = (at: number): number => DIGITS.indexOf(cell.charAt(at));
  return { outcome: digit(0), seconds: digit(1) * 64 + digit(2) };
}

function writeCell({ outcome, seconds }: Cell): string {
  return [outcome, seconds >> 6, seconds & 63].map((digit) => DIGITS[digit]).join('');
}

function cellFor(day: Day, game: DailyGame): Cell {
  const outcome = outcomeOf(game);
  if (outcome !== 'won') return { outcome: outcome ? LOST : 0, seconds: 0 };
  const onTheDay = game.begunOn <= day && game.endedOn !== undefined && game.endedOn <= day + 1;
  const merits =
    (onTheDay ? ON_THE_DAY : 0) +
    (MAX_GUESSES - game.guesses.length) * SPARE_GUESS +
    (game.hints === 0 ? NO_HINTS : 0) +
    (game.hard ? HARD_MODE : 0);
  return { outcome: WON + merits, seconds: Math.min(secondsOf(game), MAX_SECONDS) };
}

/** The lower of two times, where 0 stands for no time at all. */
export const fastest = (a: number, b: number): number => Math.min(a || b, b || a);

function mergeCells(a: string, b = EMPTY_CELL): string {
  if (a === b || b === EMPTY_CELL) return a;
  const [one, other] = [readCell(a), readCell(b)];
  return writeCell({
    outcome: Math.max(one.outcome, other.outcome),
    seconds: fastest(one.seconds, other.seconds),
  });
}

/** Keeps the best of each field of each day. */
export function mergeYears(a: string, b: string): string {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  const others = cellsOf(shorter);
  const merged = cellsOf(longer).map((cell, index) => mergeCells(cell, others[index]));
  while (merged.at(-1) === EMPTY_CELL) merged.pop();
  return merged.join('');
}

/** A year's results with those of one more game from that year. */
export function withResult(year: string, day: Day, game: DailyGame): string {
  const daysBefore = day - dayOfDate(dateOfDay(day).year, 1, 1);
  return mergeYears(year, EMPTY_CELL.repeat(daysBefore) + writeCell(cellFor(day, game)));
}

function resultOf({ outcome, seconds }: Cell): DailyResult {
  if (outcome === LOST) return 'lost';
  const merits = outcome - WON;
  const guesses = MAX_GUESSES - Math.floor((merits % ON_THE_DAY) / SPARE_GUESS);
  return { guesses, seconds, onTheDay: merits >= ON_THE_DAY };
}

export function resultsIn(yearNumber: number, year: string): [Day, DailyResult][] {
  const firstDay = dayOfDate(yearNumber, 1, 1);
  const results: [Day, DailyResult][] = [];
  for (const [index, cell] of cellsOf(year).entries()) {
    if (cell !== EMPTY_CELL) results.push([firstDay + index, resultOf(readCell(cell))]);
  }
  return results;
}

/** A year's results without those from before a day. */
export function yearSince(yearNumber: number, year: string, day: Day): string {
  const daysBefore = Math.min(Math.max(0, day - dayOfDate(yearNumber, 1, 1)), 366);
  return mergeYears('', EMPTY_CELL.repeat(daysBefore) + year.slice(daysBefore * CELL_WIDTH));
}
