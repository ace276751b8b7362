import type { Day } from '../../../calendar/day.ts';
import { dateOfDay, dayOfDate } from '../../../calendar/day.ts';

import { ENGLISH } from '../../../languages/english.ts';
import { plainWord } from '../../../languages/typed.ts';
import type { RawAttributes } from '../../../widget/options.ts';
import { OptionError, wordsIn } from '../../../widget/options.ts';
import type { Challenge } from './link.ts';
import { secretProblem } from './secret.ts';

const MOST_WORDS = 50_000;

/** A site's secrets, all of one length. Daily has the first on `firstDay`. */
export type OwnWords = { words: string[]; length: number; firstDay: Day; clue?: string };

type ReadChallenge = (text: string) => Challenge | undefined;

function readSecret(text: string, readChallenge?: ReadChallenge): Pick<OwnWords, 'words' | 'clue'> {
  const challenge = readChallenge?.(text) ?? { secret: plainWord(ENGLISH, text), clue: '' };
  const problem = secretProblem(challenge.secret);
  if (problem) throw new OptionError('secret', (t) => t.words.wordProblem(problem));
  return { words: [challenge.secret], clue: challenge.clue };
}

function readList(text: string): string[] {
  const typed = wordsIn(text);
  if (typed.length === 0) throw new OptionError('words', (t) => t.emptyList);
  if (typed.length > MOST_WORDS)
    throw new OptionError('words', (t) => t.tooManyWords(typed.length, MOST_WORDS));
  const words = typed.map((word) => plainWord(ENGLISH, word));
  const length = words[0]?.length ?? 0;
  words.forEach((word, index) => {
    const problem = secretProblem(word);
    if (!problem && word.length === length) return;
    throw new OptionError('words', (t) => {
      const reason = problem ? t.words.wordProblem(problem) : t.unevenLengths(word.length, length);
      return t.badWord(index + 1, typed[index] ?? '', reason);
    });
  });
  return words;
}

function readDate(text: string): Day {
  const [year = 0, month = 0, date = 0] =
    /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  const day = dayOfDate(year, month, date);
  if (Object.values(dateOfDay(day)).join() === [year, month, date].join()) return day;
  throw new OptionError('start', (t) => t.notADate(text));
}

/**
 * @param readChallenge Is needed only if `secret` may be a code.
 * @throws OptionError
 */
export function readOwnWords(
  { secret, words, start }: RawAttributes,
  wantedLength?: number,
  readChallenge?: ReadChallenge,
): OwnWords {
  if (secret !== undefined && words !== undefined)
    throw new OptionError('words', (t) => t.secretAndList);
  if (start && words === undefined) throw new OptionError('start', (t) => t.startWithoutList);
  const own =
    secret === undefined ? { words: readList(words ?? '') } : readSecret(secret, readChallenge);
  const length = own.words[0]?.length ?? 0;
  if (wantedLength && wantedLength !== length)
    throw new OptionError('length', (t) => t.otherLength(wantedLength, length));
  return { ...own, length, firstDay: start ? readDate(start) : 1 };
}
