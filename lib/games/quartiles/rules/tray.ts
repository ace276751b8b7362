/** The places of the picked tiles in order, and typed letters that are not yet a whole tile. */
export type Tray = { picked: number[]; pending: string };

export const EMPTY_TRAY: Tray = { picked: [], pending: '' };

export function moved(picked: readonly number[], from: number, to: number): number[] {
  return picked.toSpliced(from, 1).toSpliced(to, 0, ...picked.slice(from, from + 1));
}
