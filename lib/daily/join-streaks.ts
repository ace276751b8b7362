import { isSame } from '../storage/canonical.ts';
import { clearedIn } from '../storage/cleared.ts';
import { firstStreaks } from '../storage/kinds/first-streaks.ts';
import type { Records } from '../storage/store.ts';
import { type CountedRun, joinRuns } from './join-runs.ts';
import type { Run } from './run.ts';
import type { TalliesKind } from './tallies.ts';

/** How one streak is read from a tally, and written to it. */
type RunAccess<Tally> = {
  /** Its name among the first streaks. */
  name: string;
  read(tally: Tally, id: string): CountedRun | undefined;
  write(tally: Tally, run: Run): Tally;
};

/** The records to write so that a streak goes on across a reset whose tallies have come back. */
export function joinedStreakEntries<Tally>(
  kind: TalliesKind<Tally>,
  before: Records,
  after: Records,
  { name, read, write }: RunAccess<Tally>,
): Records {
  const runsIn = (records: Records): (CountedRun & { id: string; tally: Tally })[] =>
    kind.readEach(records).flatMap(([id, tally]) => {
      const run = read(tally, id);
      return run ? [{ ...run, id, tally, first: firstStreaks.read(records, id)?.[name] }] : [];
    });
  const isClearedIn = (records: Records, id: string): boolean =>
    isSame(records[kind.key(id)], kind.playerData?.empty);

  const runs = runsIn(after);
  const joined = joinRuns(
    runs.filter(({ id }) => !isClearedIn(before, id)),
    runs.filter(({ id }) => isClearedIn(before, id)),
    clearedIn(after)
      .flatMap(({ records }) => runsIn(records))
      .filter(({ id }) => isClearedIn(after, id)),
  );
  const entries = joined.map(({ id, tally, first, streak, bestStreak, playedAt }) => ({
    ...kind.entry(write(tally, { streak, bestStreak, playedAt }), id),
    ...(first && firstStreaks.entry({ ...firstStreaks.read(after, id), [name]: first }, id)),
  }));
  return Object.assign({}, ...entries);
}
