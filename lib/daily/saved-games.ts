import type * as v from 'valibot';
import type { Day } from '../calendar/day.ts';
import { monthOf } from '../calendar/day.ts';
import { recordOf } from '../storage/fields.ts';
import type { Kind } from '../storage/kind.ts';
import { defineKind } from '../storage/kind.ts';
import type { Records } from '../storage/store.ts';

/** Games that are kept for good, by id, a record a group. A daily's group is its month. */
export type SavedGamesKind<Game> = Kind<Record<string, Game>> & {
  readGame(records: Records, group: string, id: string | Day): Game | undefined;
  readDaily(records: Records, day: Day): Game | undefined;
};

/** As far as a board reads them. `syncedGames` adds the rest. */
export function defineSavedGames<Game>(
  prefix: string,
  format: { id: v.GenericSchema<string>; game: v.GenericSchema<unknown, Game> },
): SavedGamesKind<Game> {
  const kind = defineKind(prefix, recordOf(format.id, format.game), {
    reading: 'on-demand',
    isByDay: true,
  });

  const readGame: SavedGamesKind<Game>['readGame'] = (records, group, id) => {
    const games = kind.read(records, group);
    return games && Object.hasOwn(games, id) ? games[id] : undefined;
  };

  return {
    ...kind,
    readGame,
    readDaily: (records, day) => readGame(records, monthOf(day), day),
  };
}
