/** A whole percentage, which reads 100 only if nothing is missing. */
export function percentOf(part: number, whole: number): number {
  return Math.min(Math.round((100 * part) / (whole || 1)), part < whole ? 99 : 100);
}
