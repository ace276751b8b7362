import type { Day } from '../calendar/day.ts';

export type Streaks = { streak: number; bestStreak: number };

/**
 * Streaks of consecutive days won on the day.
 *
 * @param firstOpenDay The earliest day that can still be won on the day. A streak is current if it
 *   reaches the day before.
 */
export function streaksOf(daysWon: readonly Day[], firstOpenDay: Day, today: Day): Streaks {
  const runs: { first: Day; last: Day }[] = [];
  for (const day of [...daysWon].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.last === day - 1) run.last = day;
    else runs.push({ first: day, last: day });
  }
  const longest = (some: typeof runs): number =>
    Math.max(0, ...some.map(({ first, last }) => last - first + 1));
  // After a flight west, tomorrow may already be won.
  const current = runs.filter(({ first, last }) => last >= firstOpenDay - 1 && first <= today + 1);
  return { streak: longest(current.slice(-1)), bestStreak: longest(runs) };
}
