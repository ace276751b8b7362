import type * as v from 'valibot';
import { type Day, monthOf } from '../calendar/day.ts';
import { recordOf, textLike } from '../storage/fields.ts';
import { definePlayerData, type Kind } from '../storage/kind.ts';
import { byEntry, type Merge } from '../storage/merge.ts';
import type { Records } from '../storage/store.ts';

/** Games that are kept for good, by id, in one record for each group. A daily's group is its month. */
export type SavedGamesKind<Game> = Kind<Record<string, Game>> & {
  readGame(records: Records, group: string, id: string | Day): Game | undefined;
  readDaily(records: Records, day: Day): Game | undefined;
  /** The record of a group, with this game in it. */
  gameEntry(records: Records, group: string, id: string | Day, game: Game): Records;
  dailyEntry(records: Records, day: Day, game: Game): Records;
};

type GameFormat<Game> = {
  game: v.GenericSchema<unknown, Game>;
  merge: Merge<NoInfer<Game>>;
  /** The schema of a game's id, where it can be other than a day's number. */
  id?: v.GenericSchema<string>;
  /** A check that is too slow for the schema, made only on games that come from elsewhere. */
  isPossible?(game: NoInfer<Game>): boolean;
  /** The groups that are not a month of dailies, and what a reset does with each. */
  otherGroups?: Record<string, 'cleared' | 'kept'>;
  /** An entry says something about a game that another kind holds. */
  isNote?: boolean;
};

const DayId = textLike(/^[1-9]\d{0,6}$/);

const isDayOf = (month: string, id: string): boolean =>
  /^[1-9]\d*$/.test(id) && monthOf(Number(id)) === month;

export function defineSavedGames<Game>(
  prefix: string,
  format: GameFormat<Game>,
): SavedGamesKind<Game> {
  const { otherGroups = {}, isPossible = () => true } = format;
  const kind = definePlayerData(
    prefix,
    recordOf(format.id ?? DayId, format.game),
    {
      merge: byEntry(format.merge),
      isSynced: true,
      isByDay: true,
      lastDayOf: (games) => Math.max(...Object.keys(games).map(Number)),
      isPossible: (games, group) =>
        Object.entries(games).every(
          ([id, game]) =>
            (Object.hasOwn(otherGroups, group) || isDayOf(group, id)) && isPossible(game),
        ),
      countsAs: format.isNote ? undefined : 'saved-board',
      empty: {},
      afterReset: (games, day, group) =>
        otherGroups[group] === 'kept'
          ? games
          : Object.fromEntries(
              Object.entries(games).filter(([id]) => isDayOf(group, id) && Number(id) >= day),
            ),
    },
    { reading: 'on-demand', salvage: 'entries' },
  );

  const readGame: SavedGamesKind<Game>['readGame'] = (records, group, id) => {
    const games = kind.read(records, group);
    return games && Object.hasOwn(games, id) ? games[id] : undefined;
  };

  const gameEntry: SavedGamesKind<Game>['gameEntry'] = (records, group, id, game) =>
    kind.entry({ ...kind.read(records, group), [id]: game }, group);

  return {
    ...kind,
    readGame,
    readDaily: (records, day) => readGame(records, monthOf(day), day),
    gameEntry,
    dailyEntry: (records, day, game) => gameEntry(records, monthOf(day), day, game),
  };
}

/** The records that follow from the saved dailies of one kind, each added by `entryFor`. */
export function deriveFromDailies<Game>(
  kind: SavedGamesKind<Game>,
  records: Records,
  entryFor: (derived: Records, day: Day, game: Game) => Records,
): Records {
  const derived = {};
  for (const [group, games] of kind.readEach(records)) {
    for (const [id, game] of Object.entries(games))
      if (isDayOf(group, id)) Object.assign(derived, entryFor(derived, Number(id), game));
  }
  return derived;
}
