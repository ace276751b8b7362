import type { Day } from '../../calendar/day.ts';
import { digitAt, writeDigits } from '../../daily/year.ts';
import type { Outcome } from '../results/result.ts';

/** One person's results in one series: a cell of two base64url digits for each day from the first. */
export type Days = { first: Day; cells: string };

const NO_RESULT = 'AA';
const PLAYED = 1;
const WON = 2;
const HINTED = 4;
const HARD = 8;
/** The guesses or the points stand above the four flags. */
const FLAG_BITS = 4;
const MOST_COUNT = 255;

export function cellOf({ won, hinted, hard, guesses, points }: Outcome): string {
  const count = Math.min(points ?? guesses ?? 0, MOST_COUNT);
  const bits =
    (count << FLAG_BITS) + PLAYED + (won ? WON : 0) + (hinted ? HINTED : 0) + (hard ? HARD : 0);
  return writeDigits(bits >> 6, bits & 63);
}

export function outcomeIn(cell: string, hasPoints: boolean): Outcome {
  const bits = digitAt(cell, 0) * 64 + digitAt(cell, 1);
  const [count, won] = [bits >> FLAG_BITS, !!(bits & WON)];
  return {
    won,
    guesses: won && !hasPoints ? count : null,
    points: hasPoints ? count : null,
    hard: !!(bits & HARD),
    hinted: !!(bits & HINTED),
    grid: [],
  };
}

export function cellsIn({ first, cells }: Days = { first: 0, cells: '' }): Map<Day, string> {
  const played = new Map<Day, string>();
  for (let at = 0; at < cells.length; at += 2) {
    const cell = cells.slice(at, at + 2);
    if (cell !== NO_RESULT) played.set(first + at / 2, cell);
  }
  return played;
}

/** @param played Not empty. */
export function daysOf(played: ReadonlyMap<Day, string>): Days {
  const [first, last] = [Math.min(...played.keys()), Math.max(...played.keys())];
  const cells = Array.from(
    { length: last - first + 1 },
    (_, at) => played.get(first + at) ?? NO_RESULT,
  );
  return { first, cells: cells.join('') };
}
