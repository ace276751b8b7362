// What chat programs and languages do to the parts of a result.

const SQUARES_BY_COLOUR: Partial<Record<string, string>> = {
  green: '🟩',
  yellow: '🟨',
  orange: '🟧',
  blue: '🟦',
  red: '🟥',
  purple: '🟪',
  black: '⬛',
  white: '⬜',
};

const DIGIT_NAMES = 'zero one two three four five six seven eight nine'.split(' ');

/** Slack and Discord copy an emoji as its name. */
function emojiNamed(whole: string, name: string): string {
  const colour = /^(?:large_)?([a-z]+)_(?:large_)?square$/.exec(name)?.[1] ?? '';
  if (DIGIT_NAMES.includes(name)) return `${DIGIT_NAMES.indexOf(name)}\u20e3`;
  return name === 'x' ? '❌' : (SQUARES_BY_COLOUR[colour] ?? whole);
}

/** With one kind of line break and of space, emoji for their names, and no invisible marks. */
export const plainText = (text: string): string =>
  text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0f/g, '')
    .replace(/[\t\p{Zs}]+/gu, ' ')
    .replace(/:([a-z_]+):/g, emojiNamed);

/** A puzzle's number, with or without a mark between the thousands. */
export const NUMBER = "\\d{1,3}[,. '’]\\d{3}|\\d{1,6}";

export const numberIn = (text: string): number => Number(text.replace(/\D/g, ''));

/** What Tilebreak writes before a daily's number, in any language. */
export const NUMBER_SIGN = '(?:#|n° ?)';

const SQUARE = /[🟩🟨🟧🟦🟥🟪⬛⬜]/gu;

/** The squares of the first run of lines that have some, a row a line. */
export function squaresIn(text: string): string[][] {
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.match(SQUARE) ?? []);
  const rows = lines.slice(
    Math.max(
      0,
      lines.findIndex(({ length }) => length > 2),
    ),
  );
  const end = rows.findIndex(({ length }) => length === 0);
  return end < 0 ? rows : rows.slice(0, end);
}
