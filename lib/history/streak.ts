import type { Day } from '../calendar/day.ts';

export type Streaks = { streak: number; bestStreak: number };

/** A streak from another game. It goes on if the daily of its day, or of the next, is won. */
export type CarriedStreak = { importedOn: Day; streak: number };

type Span = { first: Day; last: Day };

function spansOf(days: readonly Day[]): Span[] {
  const spans: Span[] = [];
  for (const day of [...days].sort((a, b) => a - b)) {
    const span = spans.at(-1);
    if (span?.last === day - 1) span.last = day;
    else spans.push({ first: day, last: day });
  }
  return spans;
}

/** Days before an import may be in the carried streak too, so they are not added to it. */
function lengthOf({ first, last }: Span, carried: readonly CarriedStreak[]): number {
  const continued = carried
    .filter(({ importedOn }) => first <= importedOn + 1 && last >= importedOn)
    .map(({ importedOn, streak }) => streak + last - Math.max(first, importedOn) + 1);
  return Math.max(last - first + 1, ...continued);
}

/**
 * Streaks of consecutive days won on the day.
 *
 * @param firstOpenDay The earliest day that can still be won on the day. A streak is current if it
 *   reaches the day before.
 */
export function streaksOf(
  daysWon: readonly Day[],
  carried: readonly CarriedStreak[],
  firstOpenDay: Day,
  today: Day,
): Streaks {
  const spans = spansOf(daysWon);
  // After a flight west, tomorrow may already be won.
  const current = spans.findLast(
    ({ first, last }) => last >= firstOpenDay - 1 && first <= today + 1,
  );
  const waiting = carried.filter(({ importedOn }) => importedOn + 1 >= firstOpenDay);
  return {
    streak: Math.max(current ? lengthOf(current, carried) : 0, ...waiting.map((one) => one.streak)),
    bestStreak: Math.max(0, ...spans.map((span) => lengthOf(span, carried))),
  };
}
