import { MAX_TILES, wordOf } from './puzzle.ts';
import type { Tray } from './tray.ts';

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
