import { sum } from '../../daily/counts.ts';
import { joinedStreakEntries } from '../../daily/join-streaks.ts';
import { changesFrom, type Records } from '../../storage/store.ts';
import type { GuessingKinds } from './kinds.ts';
import { streakName } from './tallies.ts';

/** Each set of kinds and each word length has a streak of its own. */
export function joinStreaksIn(
  all: readonly GuessingKinds[],
  before: Records,
  after: Records,
): Records {
  let joined = after;
  const streaks = all.flatMap(({ tallies }) => {
    const lengths = new Set(tallies.readAll(after).flatMap((rows) => Object.keys(rows)));
    return [...lengths].map((length) => ({ tallies, length }));
  });
  for (const { tallies, length } of streaks) {
    const entry = joinedStreakEntries(tallies, before, joined, {
      name: streakName(tallies, length),
      read: ({ [length]: row }) => row && { ...row, won: sum(row.wins), lost: row.losses },
      write(rows, run) {
        const row = rows[length];
        return row ? { ...rows, [length]: { ...row, ...run } } : rows;
      },
    });
    joined = { ...joined, ...entry };
  }
  return changesFrom(after, joined);
}
