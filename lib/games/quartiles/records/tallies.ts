import * as v from 'valibot';
import { defineTallies, isPossibleRun, RUN_FIELDS } from '../../../daily/tallies.ts';
import { mergeRuns, NO_RUN, runAfter } from '../../../history/run.ts';
import { Count, listOf } from '../../../storage/fields.ts';
import { greatestCounts } from '../../../storage/merge.ts';
import type { Stamp } from '../../../storage/moves.ts';
import type { Records } from '../../../storage/store.ts';
import { EXPERT } from '../rules/game.ts';
import { STORED_RANKS } from './fields.ts';

/** `reached` counts the boards that got to each rank, so it only grows. */
export const quartilesTallies = defineTallies(
  'quartiles-tally.1',
  v.strictObject({ ...RUN_FIELDS, reached: listOf(Count, STORED_RANKS) }),
  {
    empty: { ...NO_RUN, reached: Array(STORED_RANKS).fill(0) },
    merge: (a, b) => ({ ...mergeRuns(a, b), reached: greatestCounts(a.reached, b.reached) }),
    isPossible: (tally) =>
      isPossibleRun(tally, tally.reached) &&
      tally.reached.every((count, at) => count >= (tally.reached[at + 1] ?? 0)),
  },
);

type RankChange = { from: number; to: number; hasEnded: boolean };

function reachedAfter(reached: number[], from: number, to: number): number[] {
  // A board that was begun before a reset, or under another install id, is not in this tally yet.
  const isCounted = (reached[from - 1] ?? 0) > (reached[from] ?? 0);
  return reached.map(
    (count, index) => count + (index < to && (index >= from || !isCounted) ? 1 : 0),
  );
}

/** Counts an Unlimited board's rise in rank. Expert extends the streak; ending short of it ends it. */
export function tallyEntries(
  records: Records,
  { from, to, hasEnded }: RankChange,
  move: Stamp,
): Records {
  const hasWon = from < EXPERT && to >= EXPERT;
  const hasLost = hasEnded && to > 0 && to < EXPERT;
  if (from === to && !hasLost) return {};
  return quartilesTallies.count(records, move, (own) => ({
    ...own,
    ...((hasWon || hasLost) && runAfter(own, quartilesTallies.readAll(records), hasWon, move.at)),
    reached: reachedAfter(own.reached, from, to),
  }));
}
