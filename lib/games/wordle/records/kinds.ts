import * as v from 'valibot';
import type { Day } from '../../../calendar/day.ts';
import type { ShownChallenge } from '../../../guessing/records/device.ts';
import { withOtherBoards } from '../../../guessing/records/extras.ts';
import { WIDE_WORD_FIELDS, type WordFields } from '../../../guessing/records/fields.ts';
import { defineGuessingKinds, type GuessingKinds } from '../../../guessing/records/kinds.ts';
import { defineGuessingTallies } from '../../../guessing/records/tallies.ts';
import { defineUnlimited } from '../../../guessing/records/unlimited.ts';
import { Count, DayNumber, textLike } from '../../../storage/fields.ts';
import { definePlayerData, type Kind, keptByReset } from '../../../storage/kind.ts';
import { LANGUAGE_TAGS, type LanguageTag } from '../../../words/languages/tags.ts';
import type { ImportKinds } from './imported-stats.ts';
import { defineImportKinds } from './imported-stats.ts';
import { defineStrictKinds, type StrictKinds } from './strict.ts';

export type OpenedChallenge = ShownChallenge & { openedOn: Day };

export type WordleKinds = GuessingKinds &
  StrictKinds &
  ImportKinds & {
    /** The challenges that were opened last, the latest first. */
    challenges: Kind<OpenedChallenge[]>;
  };

const Word = textLike(/^[a-z]{4,8}$/);

/** The limits of version 1 of these formats. */
const FIRST_WORD_FIELDS: WordFields = {
  Word,
  Secret: Word,
  HalfTyped: textLike(/^[a-z]{0,8}$/),
  Length: textLike(/^[4-8]$/),
  mostGuesses: 6,
};

const EVASIVE_FIELDS: WordFields = { ...WIDE_WORD_FIELDS, mostGuesses: 9, isEvasive: true };

/**
 * Evasive mode has its own Unlimited game, tally and moves. This maps a language's kinds to its
 * evasive ones.
 */
export const EVASIVE_KINDS = new Map<GuessingKinds, GuessingKinds>();

function defineEvasiveKinds(usual: GuessingKinds): GuessingKinds {
  const prefixOf = (name: string): string => usual.prefixOf(`evasive-${name}`);
  return {
    ...usual,
    ...defineUnlimited(prefixOf, EVASIVE_FIELDS),
    tallies: defineGuessingTallies(prefixOf('tally'), EVASIVE_FIELDS),
    fields: EVASIVE_FIELDS,
    prefixOf,
  };
}

const defineChallenges = (prefix: string, { Word }: WordFields): WordleKinds['challenges'] =>
  definePlayerData(
    prefix,
    v.array(v.strictObject({ board: Count, secret: Word, clue: v.string(), openedOn: DayNumber })),
    {
      restore: (ours, theirs) => withOtherBoards(ours ?? [], theirs),
      isPossible: (_, id) => id === '',
      afterReset: keptByReset,
    },
  );

function defineWordleKinds(prefixOf: WordleKinds['prefixOf'], fields: WordFields): WordleKinds {
  const usual = defineGuessingKinds(prefixOf, fields);
  const evasive = defineEvasiveKinds(usual);
  const kinds = {
    ...usual,
    ...defineStrictKinds(usual, evasive),
    ...defineImportKinds(prefixOf),
    challenges: defineChallenges(prefixOf('challenges'), fields),
  };
  EVASIVE_KINDS.set(kinds, evasive);
  return kinds;
}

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

/** Every set of kinds that has moves and a tally of its own. */
export const ALL_KINDS = [...LANGUAGE_KINDS, ...EVASIVE_KINDS.values()];
