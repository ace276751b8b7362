import { dailiesOf } from '../../lib/daily/chosen.ts';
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

/** The ids of the player's dailies on a day. */
export const chosenIn = (records, today = 69) =>
  GAMES.flatMap((game, at) =>
    dailiesOf(game, registry.games[at], { records, today, interfaceTag: 'en' }),
  ).flatMap(({ id, isChosen }) => (isChosen ? id : []));
