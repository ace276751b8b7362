/** Nobody plays this many games: a game a minute, day and night, would take nineteen years. */
export const MOST_GAMES = 10_000_000;

export const sum = (counts: readonly number[]): number =>
  counts.reduce((total, count) => total + count, 0);

/** A whole percentage, which reads 100 only if nothing is missing. */
export function percentOf(part: number, whole: number): number {
  return Math.min(Math.round((100 * part) / (whole || 1)), part < whole ? 99 : 100);
}
