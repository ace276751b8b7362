import type { Day } from '../calendar/day.ts';

export type Streaks = { streak: number; bestStreak: number };

/** The last streak worth a word that has ended. */
export type EndedStreak = { length: number; lastDay: Day };

export type DailyStreaks = Streaks & {
  ended?: EndedStreak;
  /** The open daily that a streak hangs on, and that streak's length. */
  atStake?: { day: Day; length: number };
};

/** A shorter streak gets no reminder, and no word when it ends. */
export const NOTABLE_STREAK = 3;

/** A streak from another site, as it stood before the daily of the day of its import. */
export type ImportedStreak = { importedOn: Day; streak: number };

export type DailyHistory = {
  /** The days that were won on the day. */
  won: readonly Day[];
  /** Whether a day was lost on the day. It is asked only of today and of the days of imports. */
  isLost(day: Day): boolean;
  /** Yesterday's daily was begun on its day, and can still be won. */
  isYesterdayOpen: boolean;
  imported?: readonly ImportedStreak[];
  /** Whether a streak passes over a day that was not won: it had no puzzle, or was bridged. */
  isDayOff?: (day: Day) => boolean;
};

/** The streak rule, as docs/playing.md states it. Every game's daily streak is counted here. */
export function streaksOf(history: DailyHistory, today: Day): DailyStreaks {
  const { isLost, isYesterdayOpen, imported = [], isDayOff } = history;
  const won = new Set(history.won);
  // Of two imports on one day, the longer streak comes last and stays.
  const importedStreaks = new Map(
    imported.toSorted((a, b) => a.streak - b.streak).map((one) => [one.importedOn, one.streak]),
  );
  const importedStreakOn = (day: Day): number => importedStreaks.get(day) ?? 0;

  const atEndOf = new Map<Day, number>();
  const on = (day: Day): number => atEndOf.get(day) ?? 0;
  function before(day: Day): number {
    let earlier = day - 1;
    while (earlier > 0 && !atEndOf.has(earlier) && isDayOff?.(earlier)) earlier--;
    return on(earlier);
  }

  for (const day of [...won, ...imported.map((one) => one.importedOn)].sort((a, b) => a - b)) {
    if (won.has(day)) atEndOf.set(day, Math.max(before(day), importedStreakOn(day)) + 1);
    else if (isDayOff?.(day)) atEndOf.set(day, Math.max(before(day), importedStreakOn(day)));
    // The daily of an import's day may have been won at the other site.
    else if (!isLost(day)) atEndOf.set(day, importedStreakOn(day));
  }

  function current(): number {
    // After a flight west, tomorrow may already be won.
    if (won.has(today)) return Math.max(on(today), on(today + 1));
    if (isLost(today)) return 0;
    const importedAhead = importedStreakOn(today + 1);
    return Math.max(
      on(today),
      before(today),
      isYesterdayOpen ? before(today - 1) : 0,
      importedAhead,
    );
  }

  function hasEnded([lastDay, length]: [Day, number]): boolean {
    let next = lastDay + 1;
    while (next < today && !atEndOf.has(next) && isDayOff?.(next)) next++;
    const isOpen =
      next > today ||
      (!isLost(today) && (next === today || (next === today - 1 && isYesterdayOpen)));
    return length >= NOTABLE_STREAK && on(next) < length && !isOpen;
  }

  const streak = current();
  const [lastDay, length = 0] = [...atEndOf].findLast(hasEnded) ?? [];
  const hangsOnYesterday =
    isYesterdayOpen && !isDayOff?.(today - 1) && before(today - 1) > 0 && !isLost(today);
  const atStake = hangsOnYesterday
    ? { day: today - 1, length: before(today - 1) }
    : !won.has(today) && streak > 0 && { day: today, length: streak };
  return {
    streak,
    bestStreak: Math.max(0, ...atEndOf.values()),
    ...(lastDay !== undefined && { ended: { length, lastDay } }),
    ...(atStake && { atStake }),
  };
}
