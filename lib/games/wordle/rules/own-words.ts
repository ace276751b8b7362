import { type Day, dateOfDay, dayOfDate } from '../../../calendar/day.ts';
import {
  MOST_WORDS,
  OptionError,
  type OwnWords,
  quoted,
  type RawAttributes,
  wordsIn,
} from '../../../widget/options.ts';
import { sharedIn } from '../../../widget/own-code.ts';
import { lengthProblem, plainWord } from '../../../words/typed.ts';

function readSecret(text: string): Pick<OwnWords, 'words' | 'clue'> {
  const shared = sharedIn('secret', text) ?? { secret: plainWord(text), clue: '' };
  if ('tiles' in shared) throw new OptionError('secret', 'This code is for a Quartiles board.');
  const problem = lengthProblem(shared.secret, 4, 8);
  if (problem) throw new OptionError('secret', problem);
  return { words: [shared.secret], clue: shared.clue };
}

function readList(text: string): string[] {
  const typed = wordsIn(text);
  if (typed.length === 0) throw new OptionError('words', 'The list is empty.');
  if (typed.length > MOST_WORDS)
    throw new OptionError(
      'words',
      `It has ${typed.length.toLocaleString('en')} words, and the limit is 50,000.`,
    );
  const words = typed.map(plainWord);
  const length = words[0]?.length;
  words.forEach((word, index) => {
    const problem =
      lengthProblem(word, 4, 8) ??
      (word.length !== length &&
        `It has ${word.length} letters, but the first word has ${length}.`);
    if (problem)
      throw new OptionError(
        'words',
        `Word ${index + 1} is ${quoted(typed[index] ?? '')}. ${problem}`,
      );
  });
  return words;
}

function readDate(text: string): Day {
  const [year = 0, month = 0, date = 0] =
    /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  const day = dayOfDate(year, month, date);
  if (Object.values(dateOfDay(day)).join() === [year, month, date].join()) return day;
  throw new OptionError('start', `${quoted(text)} is not a date in the form 2027-01-31.`);
}

/** @throws OptionError */
export function readOwnWords(
  { secret, words, start }: RawAttributes,
  wantedLength?: number,
): OwnWords {
  if (secret !== undefined && words !== undefined)
    throw new OptionError('words', 'A game has either a secret or a list of words.');
  if (start && words === undefined) throw new OptionError('start', 'It needs a list of words.');
  const own = secret === undefined ? { words: readList(words ?? '') } : readSecret(secret);
  const length = own.words[0]?.length ?? 0;
  if (wantedLength && wantedLength !== length)
    throw new OptionError(
      'length',
      `It is ${wantedLength}, but your own words have ${length} letters.`,
    );
  return { ...own, length, firstDay: start ? readDate(start) : 1 };
}
