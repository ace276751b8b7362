import type { LaterCatalogs } from '../catalogs.ts';
import { app } from './app.ts';
import { quad } from './quad.ts';
import { quartiles } from './quartiles.ts';
import { wordle } from './wordle.ts';

export const later: LaterCatalogs = { ...app, ...wordle, ...quartiles, ...quad };
