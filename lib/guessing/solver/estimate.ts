import type { Patterns } from './patterns.ts';

/** The least that a group of words can take in all: one is guessed at once, and the rest next. */
export const fewestFor = (size: number): number => 2 * size - 1;

/** About how many guesses a group takes in all. A curve fitted to searched five-letter groups. */
function usualFor(size: number): number {
  return size < 3
    ? Math.max(0, fewestFor(size))
    : fewestFor(size) + 0.055 * size * (Math.log2(size) - 1) ** 1.45;
}

/** Rounded, so that the order of a sum, or an engine's logarithm, cannot break a tie. */
const rounded = (total: number): number => Math.round(total * 1024) / 1024;

/** Each method takes a guess as its row of results, which begins at `start`. */
export type Estimator = {
  /** The usual total of guesses that would follow the guess, for all the words. */
  rateAll(patterns: Patterns, start: number): number;
  /** The same for some of them, or Infinity once it passes `bar`, before a solved word is taken off. */
  rate(patterns: Patterns, start: number, members: readonly number[], bar: number): number;
  /** The number of different results that the last `rate` met. */
  groups(): number;
};

export function createEstimator(length: number, size: number): Estimator {
  const solved = 3 ** length - 1;
  const usual = Float64Array.from({ length: size + 1 }, (_, words) => usualFor(words));
  /** What one more word costs a group of each size, beyond the one guess that every word takes. */
  const extras = usual.map((total, words) => usualFor(words + 1) - total - 1);
  const counts = new Int32Array(solved + 1);
  const seen = new Uint16Array(size);
  let groups = 0;

  return {
    groups: () => groups,
    rateAll(patterns, start) {
      const end = start + size;
      for (let at = start; at < end; at++) {
        const pattern = patterns[at] ?? 0;
        counts[pattern] = (counts[pattern] ?? 0) + 1;
      }
      let total = -(counts[solved] ?? 0);
      // The groups are found by the shorter way: through every result there is, or through the row.
      if (size > solved) {
        for (let at = 0; at <= solved; at++) total += usual[counts[at] ?? 0] ?? 0;
        counts.fill(0);
      } else {
        for (let at = start; at < end; at++) {
          const pattern = patterns[at] ?? 0;
          total += usual[counts[pattern] ?? 0] ?? 0;
          counts[pattern] = 0;
        }
      }
      return rounded(total);
    },
    rate(patterns, start, members, bar) {
      let total = members.length;
      let found = 0;
      for (let at = 0; at < members.length && total <= bar; at++) {
        const pattern = patterns[start + (members[at] ?? 0)] ?? 0;
        const count = counts[pattern] ?? 0;
        counts[pattern] = count + 1;
        if (count === 0) seen[found++] = pattern;
        else total += extras[count] ?? 0;
      }
      const isOver = total > bar;
      // The word that the guess itself solves needs no more.
      total -= counts[solved] ?? 0;
      for (let at = 0; at < found; at++) counts[seen[at] ?? 0] = 0;
      groups = found;
      return isOver ? Infinity : rounded(total);
    },
  };
}
