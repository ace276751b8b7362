import { type Day, monthOf } from '../../calendar/day.ts';
import type { ResultsKind } from '../../daily/results.ts';
import { deriveFromDailies, type SavedGamesKind } from '../../daily/saved-games.ts';
import type { Kind } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import { isOver } from '../game.ts';
import {
  type DailyGame,
  defineDailyGames,
  defineDailyHints,
  type HintNote,
  hintNoteOf,
} from './dailies.ts';
import {
  type Draft,
  defineDrafts,
  defineSelections,
  defineTimers,
  type GuessingSelection,
  type TimerReading,
} from './device.ts';
import { defineExtraGames, type ExtraGame } from './extras.ts';
import type { WordFields } from './fields.ts';
import { type DailyResult, defineDailyResults, resultEntry } from './results.ts';
import { defineGuessingTallies, type GuessingTallies } from './tallies.ts';
import { defineUnlimited, type UnlimitedKinds } from './unlimited.ts';

/** Where the games on one set of words are kept. */
export type GuessingKinds = UnlimitedKinds & {
  games: SavedGamesKind<DailyGame>;
  hints: SavedGamesKind<HintNote>;
  results: ResultsKind<DailyResult>;
  extras: Kind<ExtraGame[]>;
  tallies: GuessingTallies;
  drafts: Kind<Draft[]>;
  selections: Kind<GuessingSelection>;
  timers: Kind<TimerReading[]>;
  fields: WordFields;
  /** The prefix of one of these kinds. */
  prefixOf(name: string): string;
  /** The kinds that these take over from. */
  older?: GuessingKinds;
};

export function defineGuessingKinds(
  prefixOf: GuessingKinds['prefixOf'],
  fields: WordFields,
): GuessingKinds {
  const hints = defineDailyHints(prefixOf('hints'), fields);
  return {
    games: defineDailyGames(prefixOf('games'), fields, hints),
    hints,
    results: defineDailyResults(prefixOf('results'), fields),
    extras: defineExtraGames(prefixOf('extra'), fields),
    ...defineUnlimited(prefixOf, fields),
    tallies: defineGuessingTallies(prefixOf('tally'), fields),
    drafts: defineDrafts(prefixOf('draft'), fields),
    selections: defineSelections(prefixOf('place'), fields),
    timers: defineTimers(prefixOf('timer')),
    fields,
    prefixOf,
  };
}

/** The kinds as a list, with any that a game has added to them. */
export const listKinds = ({ fields, prefixOf, older, ...kinds }: GuessingKinds): Kind<unknown>[] =>
  Object.values(kinds);

/** The keys of the records that hold the game and its notes, if this board is a daily. */
export function dailyKeysOf(
  kinds: GuessingKinds,
  { mode, day }: { mode?: string; day?: Day } = {},
): string[] {
  if (mode !== 'daily' || !day) return [];
  const byDay = listKinds(kinds).filter((kind) => kind.playerData?.isByDay);
  return byDay.map((kind) => kind.key(monthOf(day)));
}

/** The records of the dailies that are selected in any of these. */
export const selectedKeysIn = (all: readonly GuessingKinds[], records: Records): string[] =>
  all.flatMap((kinds) => dailyKeysOf(kinds, kinds.selections.read(records)));

/** The results that the saved dailies in any of these kinds have earned, and the hints of those in play. */
export function deriveIn(all: readonly GuessingKinds[], records: Records): Records {
  const derived = all.map((kinds) =>
    deriveFromDailies(kinds.games, records, (soFar, day, game) => ({
      ...resultEntry(kinds, soFar, day, game),
      ...(!isOver(game) &&
        game.hints.length > 0 &&
        kinds.hints.dailyEntry(soFar, day, hintNoteOf(game))),
    })),
  );
  return Object.assign({}, ...derived);
}
