import type { WordFields } from '../../../guessing/records/fields.ts';
import { defineGuessingKinds, type GuessingKinds } from '../../../guessing/records/kinds.ts';
import type { GameHistory } from '../../../guessing/records/languages.ts';
import { countDailies } from '../../../guessing/records/stats.ts';
import { textLike } from '../../../storage/fields.ts';
import { LANGUAGE_TAGS, type LanguageTag } from '../../../words/languages/tags.ts';

/** The limits of version 1 of these formats. */
const QUAD_FIELDS: WordFields = {
  Word: textLike(/^\p{Ll}{5}$/u),
  Secret: textLike(/^\p{Ll}{5}( \p{Ll}{5}){3}$/u),
  HalfTyped: textLike(/^\p{Ll}{0,5}$/u),
  Length: textLike(/^5$/),
  mostGuesses: 9,
};

const defineKindsIn = (tag: LanguageTag): GuessingKinds =>
  defineGuessingKinds((name) => `quad-${tag}-${name}.1`, QUAD_FIELDS);

/** Each language has kinds of its own. In the order of the tags. */
export const QUAD_KINDS = LANGUAGE_TAGS.map(defineKindsIn);

export const quadKindsOf = (tag: LanguageTag): GuessingKinds =>
  QUAD_KINDS[LANGUAGE_TAGS.indexOf(tag)] ?? defineKindsIn(tag);

export const QUAD_HISTORY: GameHistory = { gameId: 'quad', kindsOf: quadKindsOf, countDailies };
