import { definePerBoard } from '../../daily/device.ts';
import type { ResultsKind } from '../../daily/results.ts';
import type { SavedGamesKind } from '../../daily/saved-games.ts';
import type { Kind } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import type { Draft, GuessingSelection, TimerReading } from './device.ts';
import { defineDrafts, defineSelections, TimerSchema } from './device.ts';
import type { WordFields } from './fields.ts';
import type { DailyGame, ExtraGame, UnlimitedState } from './games.ts';
import { dailyKeyOf, defineDailyGames, defineExtraGames, defineUnlimited } from './games.ts';
import type { DailyResult } from './results.ts';
import { defineDailyResults } from './results.ts';

/** Where the games on one set of words are kept, as far as a board reads them. */
export type GuessingKinds = {
  games: SavedGamesKind<DailyGame>;
  extras: Kind<ExtraGame[]>;
  unlimited: Kind<UnlimitedState>;
  drafts: Kind<Draft[]>;
  results: ResultsKind<DailyResult>;
  selections: Kind<GuessingSelection>;
  timers: Kind<TimerReading[]>;
  fields: WordFields;
  /** The prefix of one of these kinds. */
  prefixOf(name: string): string;
  /** The kinds that these take over from. */
  older?: GuessingKinds;
};

export const defineGuessingKinds = (
  prefixOf: GuessingKinds['prefixOf'],
  fields: WordFields,
): GuessingKinds => ({
  games: defineDailyGames(prefixOf('games'), fields),
  extras: defineExtraGames(prefixOf('extra'), fields),
  unlimited: defineUnlimited(prefixOf('unlimited'), fields),
  drafts: defineDrafts(prefixOf('draft'), fields),
  results: defineDailyResults(prefixOf('results'), fields),
  selections: defineSelections(prefixOf('place'), fields),
  timers: definePerBoard(prefixOf('timer'), TimerSchema),
  fields,
  prefixOf,
});

/** The kinds as a list, with any that a game has added to them. */
export const boardKindsIn = ({
  fields,
  prefixOf,
  older,
  ...kinds
}: GuessingKinds): Kind<unknown>[] => Object.values(kinds);

/** The saved games of the dailies that are selected in any of these. */
export const selectedKeysIn = (all: readonly GuessingKinds[], records: Records): string[] =>
  all.flatMap((kinds) => dailyKeyOf(kinds, kinds.selections.read(records)) ?? []);
