import type { Quartiles } from '../../lib/models/quartiles/play.ts';
import type { Game } from '../../lib/quartiles/game.ts';

/** The props of a view of a board that has loaded. */
export type Playing = { quartiles: Quartiles; game: Game };
