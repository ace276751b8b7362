import type { Day } from '../../../calendar/day.ts';
import type { SyncedResults } from '../../../daily/synced-results.ts';
import { syncedResults } from '../../../daily/synced-results.ts';
import type { Kind } from '../../../storage/kind.ts';
import type { Records } from '../../../storage/store.ts';
import type { WordleKinds } from './kinds.ts';

const MARK = 'B';

/** The dailies that were begun in strict mode, as sync and backups carry them. */
export const syncedStrictDaysOf = ({ strictDays }: WordleKinds): SyncedResults<true> =>
  syncedResults(strictDays, () => MARK);

/** The kinds that say which games were begun in strict mode. */
export const strictKindsOf = (kinds: WordleKinds): Kind<unknown>[] => [
  syncedStrictDaysOf(kinds),
  // A backup carries these with the Unlimited game, to a device that has none.
  {
    ...kinds.strictBoards,
    backup: {
      holds: (slot) => slot === 'unlimited' || slot === 'variant',
      restore: (ours, theirs) => ours ?? theirs,
    },
  },
];

export const strictDayEntry = (kinds: WordleKinds, records: Records, day: Day): Records =>
  syncedStrictDaysOf(kinds).entryWith(records, day, MARK);
