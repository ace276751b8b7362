/** The places of the picked tiles in order, and typed letters that are not yet a whole tile. */
export type Tray = { picked: number[]; pending: string };

export const EMPTY_TRAY: Tray = { picked: [], pending: '' };

export function moved(picked: readonly number[], from: number, to: number): number[] {
  return picked.toSpliced(from, 1).toSpliced(to, 0, ...picked.slice(from, from + 1));
}

import { MAX_TILES, wordOf } from './puzzle.ts';

/** Every way to read the letters as different tiles, of which the last may be unfinished. */
function readings(letters: string, tiles: readonly string[], picked: number[]): Tray[] {
  if (!letters) return [{ picked, pending: '' }];
  if (picked.length === MAX_TILES) return [];
  const free = [...tiles.entries()].filter(([place]) => !picked.includes(place));
  const longer = free
    .filter(([, tile]) => letters.startsWith(tile))
    .flatMap(([place, tile]) => readings(letters.slice(tile.length), tiles, [...picked, place]));
  const isUnfinished = free.some(([, tile]) => tile !== letters && tile.startsWith(letters));
  return isUnfinished ? [...longer, { picked, pending: letters }] : longer;
}

/**
 * The tray after one more letter, or nothing if no tiles go on that way. One tile is often the start
 * of another, so all the letters are split afresh. The answers play no part in it.
 */
export function withLetter(tray: Tray, letter: string, tiles: readonly string[]): Tray | undefined {
  const kept = ({ picked }: Tray): number =>
    picked.filter((place, at) => place === tray.picked[at]).length;
  return readings(wordOf(tray.picked, tiles) + tray.pending + letter, tiles, []).sort(
    (a, b) => a.pending.length - b.pending.length || kept(b) - kept(a),
  )[0];
}

export function withoutLast({ picked, pending }: Tray): Tray {
  return pending
    ? { picked, pending: pending.slice(0, -1) }
    : { picked: picked.slice(0, -1), pending };
}
