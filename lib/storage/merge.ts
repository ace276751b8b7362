import type { RankTally } from '../games/quartiles/records/results.ts';
import type { DailyGame } from '../games/wordle/records/results.ts';
import { fastest } from '../games/wordle/records/results.ts';
import { latestOf, type Run, type Tally } from '../games/wordle/records/tallies.ts';
import { outcomeOf } from '../games/wordle/rules/game.ts';
import { canonical } from './canonical.ts';

/** Commutative, associative and idempotent, so that copies agree in whatever order they meet. */
export type Merge<T> = (a: T, b: T) => T;

/** One copy stands whole: the one that ranks higher, or failing that, whose text sorts last. */
export function highest<T>(rank: (value: T) => number): Merge<T> {
  return (a, b) => ((rank(a) - rank(b) || (canonical(a) > canonical(b) ? 1 : -1)) > 0 ? a : b);
}

export function byEntry<T>(merge: Merge<T>): Merge<Record<string, T>> {
  return (a, b) => {
    const merged = { ...a };
    for (const [name, entry] of Object.entries(b)) {
      const other = Object.hasOwn(a, name) ? a[name] : undefined;
      merged[name] = other === undefined ? entry : merge(other, entry);
    }
    return merged;
  };
}

const OUTCOME_RANKS = { won: 200, lost: 100, open: 0 };

const furthest = highest<DailyGame>(
  (game) => OUTCOME_RANKS[outcomeOf(game) ?? 'open'] + game.guesses.length,
);

/** Guesses from two devices never interleave: that would be a game that nobody played. */
export const mergeGames: Merge<DailyGame> = (a, b) => {
  const begunOn = Math.min(a.begunOn, b.begunOn);
  return furthest({ ...a, begunOn }, { ...b, begunOn });
};

const greatest = (a: number[], b: number[]): number[] =>
  a.map((count, index) => Math.max(count, b[index] ?? 0));

const mergeRuns: Merge<Run> = (a, b) => {
  const { streak, playedAt } = latestOf([a, b]) ?? a;
  return { streak, playedAt, bestStreak: Math.max(a.bestStreak, b.bestStreak) };
};

export const mergeTallies: Merge<Tally> = (a, b) => ({
  ...mergeRuns(a, b),
  wins: greatest(a.wins, b.wins),
  losses: Math.max(a.losses, b.losses),
  bestSeconds: fastest(a.bestSeconds, b.bestSeconds),
});

export const mergeRankTallies: Merge<RankTally> = (a, b) => ({
  ...mergeRuns(a, b),
  reached: greatest(a.reached, b.reached),
});
