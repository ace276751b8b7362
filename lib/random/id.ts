/** A source of numbers from 0 up to, not including, 1. */
export type Random = () => number;

/** Twelve characters of 0–9 and a–z. */
export function randomId(random: Random): string {
  return Array.from({ length: 12 }, () => Math.floor(random() * 36).toString(36)).join('');
}
