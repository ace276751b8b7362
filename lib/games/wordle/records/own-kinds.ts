import { textLike } from '../../../storage/fields.ts';
import type { Kind } from '../../../storage/kind.ts';
import type { WordFields } from './fields.ts';
import { defineWordleKinds, ENGLISH_KINDS as first, type WordleKinds } from './kinds.ts';

/** The limits of version 2, which stay as they are, whatever the rules become. */
export const OWN_WORD_FIELDS: WordFields = {
  Word: textLike(/^\p{Ll}{3,12}$/u),
  HalfTyped: textLike(/^\p{Ll}{0,12}$/u),
  WordLength: textLike(/^([3-9]|1[0-2])$/),
};

const second = defineWordleKinds((name) => `wordle-${name}.2`, OWN_WORD_FIELDS);

const orElse = <T>(kind: Kind<T>, older: Kind<T>): Kind<T> => ({
  ...kind,
  read: (records, id) => kind.read(records, id) ?? older.read(records, id),
});

/** For a site's own words. What was played on them in version 1 is still read, and never changed. */
export const OWN_KINDS: WordleKinds = {
  ...second,
  games: {
    ...second.games,
    // Read at start: on a day off, the game on the board may be of any month.
    reading: undefined,
    readDaily: (records, day) =>
      second.games.readDaily(records, day) ?? first.games.readDaily(records, day),
  },
  extras: orElse(second.extras, first.extras),
  unlimited: orElse(second.unlimited, first.unlimited),
  drafts: orElse(second.drafts, first.drafts),
  older: first,
};
