import type { Game } from './game.ts';
import { MAX_TILES, placesOf, quartilesOf } from './puzzle.ts';

/** The tiles' places as they lie on the board: those in pinned rows, and then the rest. */
export type Arrangement = { pinned: number[]; loose: number[] };

/** Pins each found Quartile as a row. The rows keep the order in which their tiles come. */
export function arrange(order: readonly number[], game: Game, isLocking: boolean): Arrangement {
  const quartiles = quartilesOf(game.tiles);
  const pinned = [...new Set(order.map((place) => Math.floor(place / MAX_TILES)))]
    .filter((quartile) => isLocking && game.found.includes(quartiles[quartile] ?? ''))
    .flatMap(placesOf);
  return { pinned, loose: order.filter((place) => !pinned.includes(place)) };
}
