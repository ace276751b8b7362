import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import type { Game } from '../../../lib/games/quartiles/rules/game.ts';

/** The props of a view of a board that has loaded. */
export type Playing = { quartiles: Quartiles; game: Game };
