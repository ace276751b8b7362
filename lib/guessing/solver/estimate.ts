import type { Patterns } from './patterns.ts';

/** The least that a group of words can take in all: one is guessed at once, and the rest next. */
export const fewestFor = (size: number): number => 2 * size - 1;

/** About how many guesses a group takes in all. A curve fitted to searched five-letter groups. */
function usualFor(size: number): number {
  return size < 3
    ? Math.max(0, fewestFor(size))
    : fewestFor(size) + 0.055 * size * (Math.log2(size) - 1) ** 1.45;
}

export type Estimator = {
  /** The usual total of guesses that would follow a guess whose row starts at `start`. */
  rate(patterns: Patterns, start: number, members: ArrayLike<number>): number;
  /** The number of different results of the guess last rated. */
  groups(): number;
};

export function createEstimator(length: number, mostWords: number): Estimator {
  const solved = 3 ** length - 1;
  const steps = Float64Array.from(
    { length: mostWords },
    (_, size) => usualFor(size + 1) - usualFor(size),
  );
  const counts = new Uint32Array(solved + 1);
  const seen = new Uint16Array(mostWords);
  let groups = 0;

  return {
    groups: () => groups,
    rate(patterns, start, members) {
      let total = 0;
      let found = 0;
      for (let at = 0; at < members.length; at++) {
        const pattern = patterns[start + (members[at] ?? 0)] ?? 0;
        const count = counts[pattern] ?? 0;
        if (count === 0) seen[found++] = pattern;
        counts[pattern] = count + 1;
        total += steps[count] ?? 0;
      }
      // The word that the guess itself solves needs no more.
      total -= counts[solved] ?? 0;
      for (let at = 0; at < found; at++) counts[seen[at] ?? 0] = 0;
      groups = found;
      // Rounded, so that the order of the sum, or an engine's logarithm, cannot break a tie.
      return Math.round(total * 1024) / 1024;
    },
  };
}
