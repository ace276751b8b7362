import type * as v from 'valibot';
import type { Day } from '../calendar/day.ts';
import { monthOf } from '../calendar/day.ts';
import { recordOf } from '../storage/fields.ts';
import type { Kind } from '../storage/kind.ts';
import { defineKind } from '../storage/kind.ts';
import type { Merge } from '../storage/merge.ts';
import { byEntry } from '../storage/merge.ts';
import type { Records } from '../storage/store.ts';

type SavedGamesFormat<Game> = {
  id: v.GenericSchema<string>;
  game: v.GenericSchema<unknown, Game>;
  merge: Merge<Game>;
  /** A check that is too slow for the schema, made only on games that come from elsewhere. */
  isPossible?(game: Game): boolean;
  /** The groups that are not a month of dailies, and what a reset does with each. */
  otherGroups?: Record<string, 'cleared' | 'kept'>;
};

/** Games that are kept for good, by id, a record a group. A daily's group is its month. */
export type SavedGamesKind<Game> = Kind<Record<string, Game>> & {
  readGame(records: Records, group: string, id: string | Day): Game | undefined;
  readDaily(records: Records, day: Day): Game | undefined;
  /** The record of a group, with this game in it. */
  entryWith(records: Records, group: string, id: string | Day, game: Game): Records;
};

export const isDayOf = (month: string, id: string): boolean =>
  /^[1-9]\d*$/.test(id) && monthOf(Number(id)) === month;

export function defineSavedGames<Game>(
  prefix: string,
  { otherGroups = {}, isPossible = () => true, ...format }: SavedGamesFormat<Game>,
): SavedGamesKind<Game> {
  const kind = defineKind(prefix, recordOf(format.id, format.game), {
    reading: 'on-demand',
    salvage: 'entries',
    syncable: {
      merge: byEntry(format.merge),
      isPossible: (games, group) =>
        Object.entries(games).every(
          ([id, game]) =>
            (Object.hasOwn(otherGroups, group) || isDayOf(group, id)) && isPossible(game),
        ),
      empty: {},
      isByDay: true,
    },
    afterReset: (games, day, group) =>
      otherGroups[group] === 'kept'
        ? games
        : Object.fromEntries(
            Object.entries(games).filter(([id]) => isDayOf(group, id) && Number(id) >= day),
          ),
  });

  const readGame: SavedGamesKind<Game>['readGame'] = (records, group, id) => {
    const games = kind.read(records, group);
    return games && Object.hasOwn(games, id) ? games[id] : undefined;
  };

  return {
    ...kind,
    readGame,
    readDaily: (records, day) => readGame(records, monthOf(day), day),
    entryWith: (records, group, id, game) =>
      kind.entry({ ...kind.read(records, group), [id]: game }, group),
  };
}
