import { joinedStreakEntry } from '../../../daily/join-streaks.ts';
import { sum } from '../../../history/counts.ts';
import { changesFrom } from '../../../storage/changes.ts';
import type { Records } from '../../../storage/store.ts';
import { WORD_LENGTHS } from '../rules/game.ts';
import { ENGLISH_KINDS } from './kinds.ts';
import { talliesOf } from './tallies.ts';

/** Each word length has a streak of its own. */
export function joinStreaks(before: Records, after: Records): Records {
  let joined = after;
  for (const length of WORD_LENGTHS) {
    const entry = joinedStreakEntry(talliesOf(ENGLISH_KINDS), before, joined, {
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
