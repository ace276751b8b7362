import { noWins } from '../../../guessing/records/wins.ts';

/** The Times' four figures, in its order. */
export const FIGURES = ['played', 'winRate', 'streak', 'bestStreak'] as const;

type Figure = (typeof FIGURES)[number];

/** A stats screen as text. A figure that it lacks is '', and `wins` is missing if its bars are unclear. */
export type StatsScreen = Record<Figure, string> & { wins: string[] | undefined };

/** As the Times and the react-wordle sites name them. */
const LABELS: Record<Figure, RegExp> = {
  played: /(?:games\s+)?played|total\s+tries/,
  winRate: /win\s*%|%\s*w[io]n|win\s+(?:rate|percentage)|success\s+rate/,
  streak: /current\s+streak/,
  bestStreak: /(?:max|best)\.?\s+streak/,
};

const NUMBER = /\d+(?:[.,'’]\d+)*/g;
/** No stats screen has more text than this, with all of the page around it. */
const LONGEST = 100_000;

const numbersIn = (text: string): string[] => text.match(NUMBER) ?? [];
/** The numbers that a text starts with, before any word. */
const leading = (text: string): string[] => numbersIn(text.split(/\p{L}/u, 1)[0] ?? '');
const trailing = (text: string): string[] => numbersIn(text.split(/\p{L}/u).at(-1) ?? '');

/** Each label's number. They stand before their labels or after, one by one or all in a row. */
function numbersFor(gaps: string[]): (string | undefined)[] {
  const [first = '', last = ''] = [gaps[0], gaps.at(-1)];
  const count = gaps.length - 1;
  const isInRows = count > 1 && gaps.slice(1, -1).every((gap) => numbersIn(gap).length === 0);
  if (isInRows)
    return trailing(first).length >= count ? trailing(first).slice(-count) : leading(last);
  const isAfter = /^\s*[:=]/.test(last) || trailing(first).length === 0;
  return isAfter
    ? gaps.slice(1).map((gap) => leading(gap)[0])
    : gaps.slice(0, -1).map((gap) => trailing(gap).at(-1));
}

/** The six counts, whether each follows its number of guesses, or all follow those, or they stand alone. */
function winsIn(chart: string): string[] | undefined {
  const numbers = leading(chart);
  const bars = noWins().length;
  const countsUp = (some: string[]): boolean => some.join('') === '123456';
  const everyOther = (start: number): string[] =>
    numbers.slice(0, 2 * bars).filter((_, at) => at % 2 === start);
  if (numbers.length === 0 || countsUp(numbers)) return [];
  if (numbers.length === bars) return numbers;
  if (numbers.length < 2 * bars) return;
  if (countsUp(everyOther(0))) return everyOther(1);
  if (countsUp(numbers.slice(0, bars))) return numbers.slice(bars, 2 * bars);
}

/** Nothing if the text names fewer than two of the figures. */
export function readStatsScreen(copied: string): StatsScreen | undefined {
  const text = copied
    .slice(0, LONGEST)
    .replace(/(?<=\d)\u202f(?=\d{3}\b)|\p{Cf}/gu, '')
    .normalize('NFKC')
    .toLowerCase();
  const [head = '', chart = ''] = text.split(/(?:guess\s+)?distribution/);
  const labels = FIGURES.flatMap((figure) => {
    // The last: a page's other text, which comes first, may use the same words.
    const match = [...head.matchAll(new RegExp(LABELS[figure], 'g'))].at(-1);
    return match ? [{ figure, start: match.index, end: match.index + match[0].length }] : [];
  }).sort((a, b) => a.start - b.start);
  if (labels.length < 2) return;

  const gaps = [0, ...labels.map(({ end }) => end)].map((from, at) =>
    head.slice(from, labels[at]?.start),
  );
  const numbers = numbersFor(gaps);
  const textOf = (figure: Figure): string =>
    numbers[labels.findIndex((one) => one.figure === figure)] ?? '';
  return {
    played: textOf('played'),
    winRate: textOf('winRate'),
    streak: textOf('streak'),
    bestStreak: textOf('bestStreak'),
    wins: winsIn(chart),
  };
}
