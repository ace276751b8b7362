import { loadRegistry } from '../../lib/games/definition.ts';
import { GAMES } from '../../lib/games/index.ts';
import { wordleRecords } from '../../lib/games/wordle/records/index.ts';
import { ownRecords } from '../../lib/games/wordle/records/own-records.ts';
import { createRegistry } from '../../lib/storage/registry.ts';

export const registry = await loadRegistry(GAMES);

/** The same, with the kinds that only a widget with a site's own words has. */
export const widestRegistry = createRegistry(
  registry.games.map((game) => (game === wordleRecords ? ownRecords : game)),
);
