import { noWins } from '../../../guessing/records/wins.ts';
import type { Source } from './imported-stats.ts';
import { CHART, LABELS, WINS } from './stats-labels.ts';

/** The Times' four figures, in its order. */
export const FIGURES = ['played', 'winRate', 'streak', 'bestStreak'] as const;

type Figure = (typeof FIGURES)[number];

/** A stats screen as text. A figure that it lacks is '', and `wins` is missing if its bars are unclear. */
export type StatsScreen = Record<Figure, string> & { wins: string[] | undefined };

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
  // With one number to a label, a space before three digits is that of “1 234”.
  const joined = gaps.map((gap) => gap.replace(/(?<=\b\d{1,3}) (?=\d{3}\b)/g, ''));
  const isAfter = /^\s*[:=]/.test(last) || trailing(first).length === 0;
  return isAfter
    ? joined.slice(1).map((gap) => leading(gap)[0])
    : joined.slice(0, -1).map((gap) => trailing(gap).at(-1));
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

type Label = { figure: Figure; start: number; end: number };

/** Where each figure is named, in the order of the text. */
function labelsIn(head: string): Label[] {
  let unclaimed = head;
  const found = (['bestStreak', 'streak', 'winRate', 'played'] as const).flatMap((figure) => {
    const names = [
      ...LABELS[figure],
      ...(figure === 'winRate' && head.includes('%') ? [WINS] : []),
    ];
    const pattern = new RegExp(
      `(?<!\\p{L})(?:${names.join('|').replaceAll(' ', '(?:\\s+)')})(?!\\p{L})`,
      'gu',
    );
    // The last: a page's other text, which comes first, may use the same words.
    const match = [...unclaimed.matchAll(pattern)].at(-1);
    unclaimed = unclaimed.replace(pattern, (name) => '_'.repeat(name.length));
    return match ? [{ figure, start: match.index, end: match.index + match[0].length }] : [];
  });
  return found.sort((a, b) => a.start - b.start);
}

/** Only the sites' own labels tell where a screen is from. */
export function sourceOfScreen(copied: string): Source {
  if (/total\s+tries/i.test(copied)) return 'react-wordle';
  return /win\s*%/i.test(copied) && /max\s+streak/i.test(copied) ? 'nyt' : 'other';
}

/** Nothing if the text names fewer than two of the figures. */
export function readStatsScreen(copied: string): StatsScreen | undefined {
  const text = copied
    .slice(0, LONGEST)
    .replace(/(?<=\d)\u202f(?=\d{3}\b)|\p{Cf}/gu, '')
    .normalize('NFKC')
    .toLowerCase();
  const [head = '', chart = ''] = text.split(CHART);
  const labels = labelsIn(head);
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
