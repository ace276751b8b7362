import { loadRegistry } from '../../lib/games/definition.ts';
import { GAMES } from '../../lib/games/index.ts';

export const registry = await loadRegistry(GAMES);
