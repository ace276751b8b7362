import { WIDE_WORD_FIELDS } from '../../../guessing/records/fields.ts';
import { defineGuessingKinds } from '../../../guessing/records/kinds.ts';
import type { Kind } from '../../../storage/kind.ts';
import { ENGLISH_KINDS as first, type WordleKinds } from './kinds.ts';

const second = defineGuessingKinds((name) => `wordle-${name}.2`, WIDE_WORD_FIELDS);

const orElse = <T>(kind: Kind<T>, older: Kind<T>): Kind<T> => ({
  ...kind,
  read: (records, id) => kind.read(records, id) ?? older.read(records, id),
});

/** For a site's own words. What was played on them in version 1 is still read, and never changed. */
export const OWN_KINDS: WordleKinds = {
  // Version 1's results, timers and selections hold none of the site's words, and serve as they are.
  ...first,
  fields: second.fields,
  prefixOf: second.prefixOf,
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
