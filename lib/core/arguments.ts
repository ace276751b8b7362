import * as v from 'valibot';
import { lettersOf } from '../guessing/evaluate.ts';
import { EVALUATIONS } from '../tiles.ts';
import { LANGUAGE_TAGS } from '../words/languages/tags.ts';

// What the functions of `tilebreak/core` accept. A message ends the sentence "NAME must be …".

const isIterable = (input: unknown): input is Iterable<unknown> =>
  typeof input === 'object' && input !== null && Symbol.iterator in input;

const listOf = <Item>(
  item: v.GenericSchema<unknown, Item>,
  message: string,
): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.custom<Iterable<unknown>>(isIterable, message),
    v.transform((items) => [...items]),
    v.array(item),
  );

export const Text = v.string('a string');

/** An accent that is typed after its letter joins it, so that Ñ is one letter in either form. */
export const Word = v.pipe(Text, v.normalize('NFC'));

/** Makes a wrong type a RangeError, for a place where every other wrong value is one. */
const ranged = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  message: string,
): v.GenericSchema<unknown, Value> =>
  v.pipe(
    v.unknown(),
    v.check((input) => v.is(schema, input), message),
    schema,
  );

export const Length = ranged(v.number(), 'a number');

export const Texts = listOf(ranged(Text, 'a string'), 'an array of strings');

export const WordList = listOf(ranged(Word, 'a string'), 'an array of strings');

/** A number is no choice of language: `lengths.map(loadWords)` passes an index in its place. */
export const Tag = v.pipe(
  v.unknown(),
  v.transform((tag) => (typeof tag === 'number' ? 'en' : (tag ?? 'en'))),
  v.picklist(LANGUAGE_TAGS, `one of ${LANGUAGE_TAGS.map((tag) => `"${tag}"`).join(', ')}`),
);

const Evaluation = v.pipe(
  v.unknown(),
  v.transform((entry) => (typeof entry === 'string' ? entry.toLowerCase() : entry)),
  v.picklist(EVALUATIONS, '"correct", "present" or "absent"'),
);

const Row = v.pipe(
  v.object(
    { guess: Word, evaluations: listOf(Evaluation, 'an array') },
    'an object with a guess and evaluations',
  ),
  v.forward(
    v.check(
      ({ guess, evaluations }) => evaluations.length >= lettersOf(guess).length,
      'one for each letter of the guess',
    ),
    ['evaluations'],
  ),
);

export const Rows = listOf(Row, 'an array of rows');

export const WordLists = v.object(
  { answers: WordList, guesses: WordList },
  'an object with answers and guesses',
);

/** A number is no choice of rule: `guesses.map` passes an index in its place. */
export const RuleSettings = v.pipe(
  v.unknown(),
  v.transform((options) => (typeof options === 'number' ? {} : (options ?? {}))),
  v.object(
    { strict: v.optional(v.pipe(v.unknown(), v.transform(Boolean))) },
    'an object, such as { strict: true }',
  ),
);

export const SolverSettings = v.optional(
  v.object(
    {
      hard: v.optional(v.pipe(v.unknown(), v.transform(Boolean))),
      opener: v.optional(
        v.pipe(
          v.unknown(),
          v.transform((opener) => opener || ''),
          Word,
        ),
      ),
    },
    'an object',
  ),
);

/** A seed is used as text. That of a plain object is the same for all of them. */
export const Seed = v.custom<unknown>(
  (seed) => seed !== undefined && seed !== null && String(seed) !== String({}),
  'a number or a string',
);

/** Only its first entry is looked at: reading a lexicon takes far longer than solving a board. */
const LongList = v.custom<unknown>(
  (list) => Array.isArray(list) && typeof (list[0] ?? '') === 'string',
  'an array of strings',
);

const A_LEXICON = 'what loadLexicon() resolves to';

export const LexiconToSolve = v.object({ words: LongList }, A_LEXICON);

export const LexiconToGenerate = v.object(
  {
    words: LongList,
    targets: LongList,
    offensive: LongList,
    common: v.object({ has: v.function('a function') }, 'a Set'),
  },
  A_LEXICON,
);

/**
 * An argument as its schema reads it.
 *
 * @throws TypeError if it is missing or of the wrong type, and RangeError if a list in it has a
 * wrong entry or too few. The message starts with the name, such as `rows[0].guess`.
 */
export function checked<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  given: unknown,
): Value {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], kind, type, input, message }] = result.issues;
  const place = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const Failure = kind === 'validation' || type === 'picklist' ? RangeError : TypeError;
  throw new Failure(
    `${name}${place} ${input === undefined ? 'is missing' : `must be ${message}`}.`,
  );
}
