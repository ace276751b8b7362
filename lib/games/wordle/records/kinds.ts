import type { ResultsKind } from '../../../daily/results.ts';
import type { SavedGamesKind } from '../../../daily/saved-games.ts';
import type { Kind } from '../../../storage/kind.ts';
import type { Draft, TimerReading, WordleSelection } from './device.ts';
import { defineDrafts, timers, wordleSelections } from './device.ts';
import { FIRST_WORD_FIELDS, type WordFields } from './fields.ts';
import type { DailyGame, ExtraGame, UnlimitedState } from './games.ts';
import { defineDailyGames, defineExtraGames, defineUnlimited } from './games.ts';
import { type DailyResult, dailyResults } from './results.ts';

/** Where the games on one set of words are kept. `talliesOf` gives the one kind that no board needs. */
export type WordleKinds = {
  games: SavedGamesKind<DailyGame>;
  extras: Kind<ExtraGame[]>;
  unlimited: Kind<UnlimitedState>;
  drafts: Kind<Draft[]>;
  results: ResultsKind<DailyResult>;
  selections: Kind<WordleSelection>;
  timers: Kind<TimerReading[]>;
  fields: WordFields;
  /** The prefix of one of these kinds. */
  prefixOf(name: string): string;
  /** The kinds that these take over from. */
  older?: WordleKinds;
};

/** One version of the kinds that hold words, with the kinds that every version shares. */
export const defineWordleKinds = (
  prefixOf: WordleKinds['prefixOf'],
  fields: WordFields,
): WordleKinds => ({
  games: defineDailyGames(prefixOf('games'), fields),
  extras: defineExtraGames(prefixOf('extra'), fields),
  unlimited: defineUnlimited(prefixOf('unlimited'), fields),
  drafts: defineDrafts(prefixOf('draft'), fields),
  results: dailyResults,
  selections: wordleSelections,
  timers,
  fields,
  prefixOf,
});

export const boardKindsIn = ({ fields, prefixOf, older, ...kinds }: WordleKinds): Kind<unknown>[] =>
  Object.values(kinds);

/** For the built-in English words. */
export const ENGLISH_KINDS = defineWordleKinds((name) => `wordle-${name}.1`, FIRST_WORD_FIELDS);
