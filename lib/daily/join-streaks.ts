import { type CountedRun, joinRuns } from '../history/join-runs.ts';
import type { Run } from '../history/run.ts';
import { isSame } from '../storage/canonical.ts';
import type { Records } from '../storage/store.ts';
import type { TalliesKind } from './tallies.ts';

/** How one streak is read from a tally, and written to it. */
type RunAccess<Tally> = {
  read(tally: Tally, id: string): CountedRun | undefined;
  write(tally: Tally, run: Run): Tally;
};

/** The tally to write so that a streak goes on across a reset whose tallies have come back. */
export function joinedStreakEntry<Tally>(
  kind: TalliesKind<Tally>,
  before: Records,
  after: Records,
  { read, write }: RunAccess<Tally>,
): Records {
  const runs = kind.readEach(after).flatMap(([id, tally]) => {
    const run = read(tally, id);
    const wasCleared = isSame(before[kind.key(id)], kind.syncable?.empty);
    return run ? [{ ...run, id, tally, wasCleared }] : [];
  });
  const joined = joinRuns(
    runs.filter(({ wasCleared }) => !wasCleared),
    runs.filter(({ wasCleared }) => wasCleared),
  );
  if (!joined) return {};
  const { id, tally, streak, bestStreak, playedAt } = joined;
  return kind.entry(write(tally, { streak, bestStreak, playedAt }), id);
}
