import type { DailyGame } from '../history/daily-results.ts';
import { fastest } from '../history/daily-results.ts';
import type { Tally } from '../history/tally.ts';
import { outcomeOf } from '../wordle/game.ts';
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
      const other = a[name];
      merged[name] = other === undefined ? entry : merge(other, entry);
    }
    return merged;
  };
}

const OUTCOME_RANKS = { won: 200, lost: 100, open: 0 };

/** Guesses from two devices never interleave: that would be a game that nobody played. */
export const mergeGames = highest<DailyGame>(
  (game) => OUTCOME_RANKS[outcomeOf(game) ?? 'open'] + game.guesses.length,
);

export const mergeTallies: Merge<Tally> = (a, b) => {
  const { streak, playedAt } = (a.playedAt - b.playedAt || a.streak - b.streak) > 0 ? a : b;
  return {
    wins: a.wins.map((count, index) => Math.max(count, b.wins[index] ?? 0)),
    losses: Math.max(a.losses, b.losses),
    bestSeconds: fastest(a.bestSeconds, b.bestSeconds),
    bestStreak: Math.max(a.bestStreak, b.bestStreak),
    streak,
    playedAt,
  };
};
