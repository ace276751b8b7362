import type { GameDefinition } from './definition.ts';
import { quad } from './quad/index.ts';
import { quartiles } from './quartiles/index.ts';
import { wordle } from './wordle/index.ts';

/** Every game, in the order of the switch between them. A new player starts with the first. */
export const GAMES: readonly GameDefinition[] = [wordle, quartiles, quad];
