import { BRAND } from '../../lib/brand.ts';

/** The options of a switch between the games. */
export const GAMES = [
  ['wordle', BRAND.games.wordle],
  ['quartiles', BRAND.games.quartiles],
] as const;
