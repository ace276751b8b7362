import { canonical } from './canonical.ts';

export type Merge<T> = (a: T, b: T) => T;

/** Keeps one copy whole: the one that ranks higher, or failing that, whose text sorts last. */
export function highest<T>(rank: (value: T) => number): Merge<T> {
  return (a, b) => ((rank(a) - rank(b) || (canonical(a) > canonical(b) ? 1 : -1)) > 0 ? a : b);
}

/** Keeps the entries of both copies, and merges those that both have. */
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

/** Keeps the higher count at each index. */
export const greatestCounts: Merge<number[]> = (a, b) =>
  a.map((count, index) => Math.max(count, b[index] ?? 0));

/** Keeps what either list has, in order. */
export const union: Merge<string[]> = (a, b) => [...new Set([...a, ...b])].sort();
