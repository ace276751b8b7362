import * as v from 'valibot';
import { bareWord, wordsIn } from '../../../embed/list-words.ts';
import { optionMessages as t } from '../../../embed/option-messages.ts';
import { OptionError, type RawAttributes, readOptions } from '../../../embed/options.ts';
import { codeIn } from '../../../embed/share-code.ts';
import { captionProblem } from '../../../sharing/caption.ts';
import { languageOf } from '../../../words/languages/index.ts';
import type { Language } from '../../../words/languages/language.ts';
import { plainWord, type WordProblem, wordProblem } from '../../../words/languages/typed.ts';
import { CHALLENGE_PREFIX, type Challenge, challengeIn } from './link.ts';
import type { Dailies, DailyOrder } from './schedule-options.ts';
import { dailiesOf, dayIn, NO_WORD, readOrder } from './schedule-options.ts';

export const MOST_WORDS = 50_000;
const SHORTEST = 3;
const LONGEST = 12;
/** The attributes that mean nothing without `words`. */
export const OF_A_LIST = [
  'start',
  'days',
  'days-off',
  'no-repeat',
  'past',
  'next-word',
  'list-id',
  'revision',
];

/** A site's secrets. */
export type OwnWords = Dailies & {
  words: string[];
  /** Those that the words have, the shortest first. */
  lengths: number[];
  clues: ReadonlyMap<string, string>;
  /** The words in lower case, with the accents and hyphens that play drops. */
  spellings: string[];
  order: DailyOrder;
  /** Of two versions of a list, the newer has the higher. */
  revision: number;
  /** A word as the site wrote it, with the accents and hyphens that play drops. */
  spellingOf(word: string): string;
};

/** Why a plain word cannot be one of a site's secrets. */
export const ownWordProblem = (language: Language, word: string): WordProblem | undefined =>
  wordProblem(language, word, SHORTEST, LONGEST);

/** What a site's owner typed for one word, in plain letters. */
export const ownWordIn = (language: Language, text: string): string =>
  plainWord(language, bareWord(text.trim()));

function readSecret(language: Language, text: string): Omit<Challenge, 'language'> {
  const challenge = readOwnChallenge(text) ?? { secret: ownWordIn(language, text), clue: '' };
  const problem = ownWordProblem(language, challenge.secret);
  if (problem) throw new OptionError('secret', t.words.wordProblem(problem));
  return challenge;
}

function readList(language: Language, typed: string[], option = 'words'): string[] {
  if (typed.length > MOST_WORDS)
    throw new OptionError(option, t.tooManyWords(typed.length, MOST_WORDS));
  return typed.map((entry, index) => {
    const word = plainWord(language, entry);
    const problem = ownWordProblem(language, word);
    if (!problem) return word;
    throw new OptionError(option, t.badWord(index + 1, entry, t.words.wordProblem(problem)));
  });
}

function readPast(language: Language, text = ''): DailyOrder['past'] {
  const days = text.match(/[^\s,]+/g) ?? [];
  const words = readList(
    language,
    days.filter((one) => one !== NO_WORD),
    'past',
  ).values();
  return days.map((one) => (one === NO_WORD ? undefined : words.next().value));
}

const CluesSchema = v.record(v.string(), v.string());

function objectIn(text: string): unknown {
  try {
    return text.trim().startsWith('{') && JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @throws OptionError */
function readClues(language: Language, text = ''): [word: string, clue: string][] {
  const read = v.safeParse(CluesSchema, objectIn(text || '{}'));
  if (!read.success) throw new OptionError('clues', t.notClues);
  return Object.entries(read.output).map(([word, clue]) => {
    const problem = captionProblem(clue);
    if (problem) throw new OptionError('clues', t.badClue(word, t.words.captionProblem(problem)));
    return [ownWordIn(language, word), clue];
  });
}

/**
 * The challenge in a site's `secret`, if that is a code or a link.
 *
 * @throws OptionError
 */
function readOwnChallenge(text: string): Challenge | undefined {
  const code = codeIn('secret', text, CHALLENGE_PREFIX);
  const challenge = code && challengeIn(code);
  if (code && !challenge) throw new OptionError('secret', t.links.damagedChallenge);
  return challenge;
}

/** @throws OptionError */
export function readOwnWords(attributes: RawAttributes): OwnWords {
  const { secret, words: list, length = '' } = attributes;
  if (secret !== undefined && list !== undefined) throw new OptionError('words', t.secretAndList);
  const stray = list === undefined && OF_A_LIST.find((name) => attributes[name]);
  if (stray) throw new OptionError(stray, t.needsList);

  const language = languageOf(readOptions(attributes).language);
  const single = secret === undefined ? undefined : readSecret(language, secret);
  const typed = wordsIn(list ?? '');
  if (!single && typed.length === 0) throw new OptionError('words', t.emptyList);
  const words = single ? [single.secret] : readList(language, typed);
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  if (length && length.trim() !== lengths.join())
    throw new OptionError('length', t.otherLength(length, lengths));
  const clues = new Map(readClues(language, attributes.clues));
  if (single?.clue) clues.set(single.secret, single.clue);
  const order = readOrder(
    single ? {} : attributes,
    words.length,
    readPast(language, attributes.past),
  );
  const spellings = typed.map((word) => word.toLowerCase());
  const { revision = '0' } = attributes;
  if (!/^\s*\d{1,15}\s*$/.test(revision)) throw new OptionError('revision', t.notAWholeNumber);
  return {
    ...dailiesOf(order, words),
    words,
    lengths,
    clues,
    order,
    revision: Number(revision),
    spellings,
    spellingOf: (word) => spellings[words.indexOf(word)] ?? word,
  };
}

/** What tells the progress on a site's words from that on others, where they have no `list-id`. */
export const progressName = ({ words }: OwnWords, { start, secret }: RawAttributes): string =>
  // A list goes by its first word, so that it can grow without costing its players their streaks.
  `${start ? dayIn(start) : 1} ${words[0]}${secret === undefined ? ' …' : ''}`;
