import * as v from 'valibot';
import type { Day } from '../../../calendar/day.ts';
import { definePerBoard } from '../../../daily/device.ts';
import type { ResultsKind } from '../../../daily/results.ts';
import { defineResults } from '../../../daily/results.ts';
import type { ShownChallenge } from '../../../guessing/records/device.ts';
import type { WordFields } from '../../../guessing/records/fields.ts';
import { WIDE_WORD_FIELDS } from '../../../guessing/records/fields.ts';
import { defineUnlimited } from '../../../guessing/records/games.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import { defineGuessingKinds } from '../../../guessing/records/kinds.ts';
import type { LanguageTag } from '../../../languages/tags.ts';
import { LANGUAGE_TAGS } from '../../../languages/tags.ts';
import { Count, DayNumber, textLike } from '../../../storage/fields.ts';
import type { Kind } from '../../../storage/kind.ts';
import { defineKind } from '../../../storage/kind.ts';

export type OpenedChallenge = ShownChallenge & { openedOn: Day };

export type WordleKinds = GuessingKinds & {
  /** The challenges that were opened last, the latest first. */
  challenges: Kind<OpenedChallenge[]>;
  /** The dailies that were begun in strict mode, and the last few other boards that were. */
  strictDays: ResultsKind<true>;
  strictBoards: Kind<{ board: number }[]>;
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

const defineWordleKinds = (prefixOf: WordleKinds['prefixOf'], fields: WordFields): WordleKinds => ({
  ...defineGuessingKinds(prefixOf, fields),
  challenges: defineKind(
    prefixOf('challenges'),
    v.array(
      v.strictObject({ board: Count, secret: fields.Word, clue: v.string(), openedOn: DayNumber }),
    ),
  ),
  strictDays: defineResults(prefixOf('strict'), {
    width: 1,
    yearPattern: /^[AB]{0,366}$/,
    resultOf: () => true,
  }),
  strictBoards: definePerBoard(prefixOf('strict-board'), v.strictObject({ board: Count })),
});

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

const EVASIVE_FIELDS: WordFields = { ...WIDE_WORD_FIELDS, mostGuesses: 9, isEvasive: true };

/** Evasive has an Unlimited game, a tally and moves of its own. By the kinds of its language. */
export const EVASIVE_KINDS = new Map(
  LANGUAGE_KINDS.map((kinds): [WordleKinds, GuessingKinds] => {
    const prefixOf = (name: string): string => kinds.prefixOf(`evasive-${name}`);
    const unlimited = defineUnlimited(prefixOf('unlimited'), EVASIVE_FIELDS);
    return [kinds, { ...kinds, prefixOf, unlimited, fields: EVASIVE_FIELDS }];
  }),
);
