import * as v from 'valibot';
import { defineTallies, isPossibleRun, RUN_FIELDS } from '../../../daily/tallies.ts';
import { mergeRuns, NO_RUN, runAfter } from '../../../history/run.ts';
import { Count, listOf } from '../../../storage/fields.ts';
import { formerInstall, install } from '../../../storage/kinds/install-and-sync.ts';
import { greatestCounts } from '../../../storage/merge.ts';
import type { Stamp } from '../../../storage/moves.ts';
import { isEmpty, type Records } from '../../../storage/store.ts';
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

const raised = (reached: number[], from: number, to: number): number[] =>
  reached.map((count, index) => count + Number(index >= from && index < to));

/**
 * The install whose tally has the board in play. One that was begun in the first release is in that
 * release's, and one that was begun before a reset is in none. One that a backup brought is in another
 * device's, so merely leaving a board never counts it.
 */
function holderOf(records: Records, rank: number): string | undefined {
  return [install.read(records)?.id, formerInstall.read(records)].find((id) => {
    const reached = quartilesTallies.read(records, id)?.reached ?? [];
    return (reached[rank - 1] ?? 0) > (reached[rank] ?? 0);
  });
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
  const holder = holderOf(records, from);
  const former = holder === formerInstall.read(records) && quartilesTallies.read(records, holder);
  const counted = quartilesTallies.count(records, move, (own) => ({
    ...own,
    ...((hasWon || hasLost) && runAfter(own, quartilesTallies.readAll(records), hasWon, move.at)),
    reached: former ? own.reached : raised(own.reached, holder || from === to ? from : 0, to),
  }));
  if (!former || isEmpty(counted)) return counted;
  const reached = raised(former.reached, from, to);
  return { ...counted, ...quartilesTallies.entry({ ...former, reached }, holder) };
}
