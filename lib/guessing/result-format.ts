import type { Outcome, ResultFormat, SharedResult, Signature } from '../sharing/results/result.ts';
import { NUMBER, NUMBER_SIGN, numberIn } from '../sharing/results/text.ts';
import { tagOf } from '../words/languages/tags.ts';

/** The first line of a result, as Tilebreak writes it in any language. Only the marks in it are read. */
const FIRST_LINE = new RegExp(
  `^\\S+ (?:(?<tag>[A-Z]{2}) )?(?:${NUMBER_SIGN}(?<number>${NUMBER})(?<practice> \\([^)\\n]+\\))?|\\p{L}[\\p{L} ’-]{0,30}?)` +
    '(?:[ \\n](?<count>\\d+|X)/(?<most>\\d+|∞)(?<stars>\\*{0,2})(?: \\((?<help>[^)\\n]*)\\))?(?<list> · )?|\\n(?<inWords>\\p{L}.*))',
  'u',
);

/** What a game of guesses reads from a result's first line. */
export type FirstLine = Omit<SharedResult, 'name' | 'game' | 'grid'>;

/** Something that is meant as a result, sound or not. */
const SCORE = /^.{0,40}\b(?:\d+|X)\/\d/i;

/** Nothing where the game is only mentioned. */
export function readFirstLine(
  text: string,
  { isSigned, isUnderSignature }: Signature,
  mostGuesses: number,
): FirstLine | 'unreadable' | undefined {
  const { tag, number, practice, count, most, stars, help, list, inWords } =
    FIRST_LINE.exec(text)?.groups ?? {};
  const language = tag ? tagOf(tag.toLowerCase()) : 'en';
  // A day's results have no score for a game that was played on another device, only a sentence.
  const taken =
    count ??
    (number && isUnderSignature && !isSigned && inWords && (inWords.match(/\d+/)?.[0] ?? 'X'));
  if (!taken || !language || (!number && !isSigned))
    return SCORE.test(text) ? 'unreadable' : undefined;
  const guesses = taken === 'X' ? null : Number(taken);
  const isInRange = guesses === null || (guesses > 0 && (most === '∞' || guesses <= mostGuesses));
  if (!isInRange || (most && most !== '∞' && Number(most) !== mostGuesses)) return 'unreadable';
  return {
    source: 'tilebreak',
    language,
    mode: number ? (list ? 'list' : practice ? 'practice' : 'daily') : 'other',
    number: number ? numberIn(number) : null,
    won: guesses !== null,
    guesses,
    points: null,
    hard: !!stars,
    hinted: /\d/.test(help ?? ''),
  };
}

/** A game counts its guesses, and one more with hints. A loss counts one more than the most. */
export const scoringOf = (mostGuesses: number): Pick<ResultFormat, 'scoreOf' | 'isHighBest'> => ({
  scoreOf: ({ guesses, hinted }: Outcome) =>
    guesses === null ? mostGuesses + 1 : guesses + Number(hinted),
  isHighBest: false,
});
