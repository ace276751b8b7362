import { definePerBoard } from '../../../daily/device.ts';
import type { ResultsKind } from '../../../daily/results.ts';
import type { SavedGamesKind } from '../../../daily/saved-games.ts';
import { LANGUAGE_TAGS, type LanguageTag } from '../../../languages/tags.ts';
import type { Kind } from '../../../storage/kind.ts';
import type { Draft, OpenedChallenge, TimerReading, WordleSelection } from './device.ts';
import { defineChallenges, defineDrafts, defineSelections, TimerSchema } from './device.ts';
import { FIRST_WORD_FIELDS, WIDE_WORD_FIELDS, type WordFields } from './fields.ts';
import type { DailyGame, ExtraGame, UnlimitedState } from './games.ts';
import { defineDailyGames, defineExtraGames, defineUnlimited } from './games.ts';
import { type DailyResult, defineDailyResults } from './results.ts';

/** Where the games on one set of words are kept. `talliesOf` gives the one kind that no board needs. */
export type WordleKinds = {
  games: SavedGamesKind<DailyGame>;
  extras: Kind<ExtraGame[]>;
  unlimited: Kind<UnlimitedState>;
  drafts: Kind<Draft[]>;
  results: ResultsKind<DailyResult>;
  selections: Kind<WordleSelection>;
  timers: Kind<TimerReading[]>;
  challenges: Kind<OpenedChallenge[]>;
  fields: WordFields;
  /** The prefix of one of these kinds. */
  prefixOf(name: string): string;
  /** The kinds that these take over from. */
  older?: WordleKinds;
};

export const defineWordleKinds = (
  prefixOf: WordleKinds['prefixOf'],
  fields: WordFields,
): WordleKinds => ({
  games: defineDailyGames(prefixOf('games'), fields),
  extras: defineExtraGames(prefixOf('extra'), fields),
  unlimited: defineUnlimited(prefixOf('unlimited'), fields),
  drafts: defineDrafts(prefixOf('draft'), fields),
  results: defineDailyResults(prefixOf('results')),
  selections: defineSelections(prefixOf('place'), fields),
  timers: definePerBoard(prefixOf('timer'), TimerSchema),
  challenges: defineChallenges(prefixOf('challenges'), fields),
  fields,
  prefixOf,
});

export const boardKindsIn = ({ fields, prefixOf, older, ...kinds }: WordleKinds): Kind<unknown>[] =>
  Object.values(kinds);

/** For the built-in English words. */
export const ENGLISH_KINDS = defineWordleKinds((name) => `wordle-${name}.1`, FIRST_WORD_FIELDS);

/** Each language has kinds of its own, which a build without it leaves alone. In the order of the tags. */
export const LANGUAGE_KINDS = LANGUAGE_TAGS.map((tag) =>
  tag === 'en'
    ? ENGLISH_KINDS
    : defineWordleKinds((name) => `wordle-${tag}-${name}.1`, WIDE_WORD_FIELDS),
);

export const kindsOf = (tag: LanguageTag): WordleKinds =>
  LANGUAGE_KINDS[LANGUAGE_TAGS.indexOf(tag)] ?? ENGLISH_KINDS;
