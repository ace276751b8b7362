import { joinedStreakEntry } from '../../../daily/join-streaks.ts';
import { sum } from '../../../history/counts.ts';
import { LANGUAGES } from '../../../languages/index.ts';
import { changesFrom } from '../../../storage/changes.ts';
import type { Records } from '../../../storage/store.ts';
import { kindsOf } from './kinds.ts';
import { talliesOf } from './tallies.ts';

/** Each language and word length has a streak of its own. */
export function joinStreaks(before: Records, after: Records): Records {
  let joined = after;
  const streaks = LANGUAGES.flatMap(({ tag, listedLengths }) =>
    listedLengths.map((length) => ({ tag, length })),
  );
  for (const { tag, length } of streaks) {
    const entry = joinedStreakEntry(talliesOf(kindsOf(tag)), before, joined, {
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
