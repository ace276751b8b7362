import { sum } from './counts.ts';
import { mergeRuns, type Run } from './run.ts';

/** One install's Unlimited games of one kind, as far as a streak needs them. */
export type CountedRun = Run & {
  won: number;
  lost: number;
  /** The streak that its first loss ended, if that was the first loss after a reset. */
  first?: { length: number; endedAt: number };
};

const isUnbroken = (runs: readonly CountedRun[]): boolean => runs.every(({ lost }) => lost === 0);

const wonIn = (runs: readonly CountedRun[]): number => sum(runs.map(({ won }) => won));

const firstBrokenIn = <T extends CountedRun>(runs: readonly T[]): T | undefined =>
  runs
    .filter(({ first }) => first)
    .toSorted((a, b) => (a.first?.endedAt ?? 0) - (b.first?.endedAt ?? 0))[0];

/** The wins before the first loss. */
const openingOf = (runs: readonly CountedRun[]): number =>
  isUnbroken(runs) ? wonIn(runs) : (firstBrokenIn(runs)?.first?.length ?? 0);

/**
 * A reset starts the streak from 0. When what it cleared comes back, the current and the best streak
 * are what they would have been without the reset. Gives the runs that this changes.
 *
 * @param hidden The runs that other resets have cleared, and that have not come back.
 */
export function joinRuns<T extends CountedRun>(
  kept: readonly T[],
  restored: readonly T[],
  hidden: readonly CountedRun[],
): T[] {
  const last = mergeRuns(...restored);
  const isLater = ({ playedAt }: Run): boolean => playedAt > last.playedAt;
  const all = [...kept, ...restored];
  const current = mergeRuns(...all);
  const latest = all.find(({ playedAt }) => playedAt === current.playedAt);
  if (!latest || last.playedAt === 0 || !isUnbroken(hidden.filter(isLater))) return [];

  const since = kept.filter(isLater);
  // An earlier reset may have been undone first.
  const before = mergeRuns(...kept.filter((run) => !isLater(run))).streak;
  const reachesBack = isUnbroken(restored) && last.streak === wonIn(restored);
  const across = Math.min((reachesBack ? before : 0) + last.streak + openingOf(since), wonIn(all));
  const streak = isUnbroken(since) ? across : current.streak;
  const bestStreak = Math.max(across, reachesBack ? 0 : before + openingOf(restored));

  const changed = new Map<T, T>();
  if (streak !== current.streak || bestStreak > current.bestStreak) {
    const best = Math.max(latest.bestStreak, bestStreak);
    changed.set(latest, { ...latest, streak, bestStreak: best, playedAt: latest.playedAt + 1 });
  }
  // A still earlier reset may be undone next, and its streak ran on to the same loss.
  const broken = reachesBack ? firstBrokenIn(since) : undefined;
  if (broken?.first) {
    const first = { ...broken.first, length: across };
    changed.set(broken, { ...(changed.get(broken) ?? broken), first });
  }
  return [...changed.values()];
}
