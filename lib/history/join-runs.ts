import { sum } from './counts.ts';
import { mergeRuns, type Run } from './run.ts';

/** One install's Unlimited games of one kind, as far as a streak needs them. */
export type CountedRun = Run & { won: number; lost: number };

const isUnbroken = (runs: readonly CountedRun[]): boolean => runs.every(({ lost }) => lost === 0);

const wonIn = (runs: readonly CountedRun[]): number => sum(runs.map(({ won }) => won));

/**
 * A reset starts the streak from 0. When what it cleared comes back, the streak is what it would
 * have been without the reset. Gives the latest run with that streak, unless it has it already.
 */
export function joinRuns<T extends CountedRun>(
  kept: readonly T[],
  restored: readonly T[],
): T | undefined {
  const last = mergeRuns(...restored);
  const since = kept.filter(({ playedAt }) => playedAt > last.playedAt);
  const earlier = kept.filter(({ playedAt }) => playedAt <= last.playedAt);
  if (last.playedAt === 0 || !isUnbroken(since)) return;
  // An earlier reset may have been undone first.
  const reachesBack = isUnbroken(restored) && last.streak === wonIn(restored);
  const streak = wonIn(since) + last.streak + (reachesBack ? mergeRuns(...earlier).streak : 0);
  const current = mergeRuns(...kept, ...restored);
  const latest = [...kept, ...restored].find(({ playedAt }) => playedAt === current.playedAt);
  if (!latest || streak === current.streak) return;
  const bestStreak = Math.max(latest.bestStreak, streak);
  return { ...latest, streak, bestStreak, playedAt: latest.playedAt + 1 };
}
