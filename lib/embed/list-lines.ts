import { byColumns } from './list-columns.ts';
import { NUMBERED_PART } from './list-terms.ts';
import { bareWord, visibleText, wordsIn } from './list-words.ts';

export type WordsAndClue = {
  words: string;
  clue: string;
  /** All that follows the first cell, as it was pasted. */
  rest: string;
};

/** A line of a pasted list that has something in it. */
export type ListLine = WordsAndClue & {
  /** It counts from 1. */
  line: number;
  text: string;
  /** It starts with a number or a bullet. */
  isMarked: boolean;
  /** It is a table's header, or stands above one. */
  isHeader: boolean;
};

/** A spreadsheet puts quotes round a cell that holds a line break or a quote. */
const QUOTED_CELL = /(?<=\t)"((?:[^"\t]|"")*)"(?=[\t\r\n]|$)/g;
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** What stands between a word and its clue, where there is no tab. */
const BEFORE_CLUE = /[:=–—]|\s-+\s|\s(?=\()/;

const unquoted = (cell: string, inner: string): string =>
  /\n|""/.test(inner) ? inner.replaceAll('""', '"').replace(/\s+/g, ' ') : cell;

function withoutMarker(text: string): string {
  const first = [...text.matchAll(/\S+/g)].find(([piece]) => bareWord(piece));
  return first ? text.slice(first.index).replace(/^\d+[:=–—]/, '') : '';
}

const separatorIn = (text: string): RegExp => (text.includes('\t') ? /\t+/ : BEFORE_CLUE);

/** How many cells a line has, if none holds more than a word. */
function singleWordsIn(text: string): number {
  const cells = text.split(separatorIn(text)).filter((cell) => cell.trim());
  return !text.includes(':') &&
    !NUMBERED_PART.test(text) &&
    cells.every((cell) => wordsIn(cell).length <= 1)
    ? cells.length
    : 0;
}

/** @param isGrid The list is laid out in columns of words, so even a short row has no clue. */
export function wordsAndClueIn(text: string, isGrid = false): WordsAndClue {
  const separator = separatorIn(text);
  const [words = '', ...others] = text.split(separator);
  const rest = text.slice(words.length).replace(separator, '').trim();
  const count = singleWordsIn(text);
  if (count > 2 || (count > 1 && (isGrid || /^\d+[.)]/.test(rest))))
    return { words: [words, ...others].join(), clue: '', rest };
  return {
    words: words.trim(),
    clue: rest.replace(/\s+/g, ' ').replace(/^\(([^()]*)\)$/, '$1'),
    rest,
  };
}

/** A clue keeps the invisible characters that join an emoji. */
const withoutInvisible = (text: string): string =>
  text.replace(/(?:(?!\u200d|\ufe0f).)+/gs, visibleText);

/** Gives a lone “Week 3 cat dog” its colon. */
function withLabel(texts: string[]): string[] {
  const filled = texts.filter(Boolean);
  const loneLabel = new RegExp(`${NUMBERED_PART.source}(?= \\p{L})`, 'iu');
  return filled.length === 1 ? texts.map((text) => text.replace(loneLabel, '$&:')) : texts;
}

export function linesIn(pasted: string): ListLine[] {
  const raw = pasted.replace(QUOTED_CELL, unquoted).split(LINE_BREAK);
  const { texts, headings } = byColumns(
    raw.map((text) => withoutInvisible(text).replace(/^```\w*$/, '')),
  );
  const lines = withLabel(texts.map((text) => text.trim()))
    .map((text, index) => ({ line: index + 1, text, body: withoutMarker(text) }))
    .filter(({ body }) => body);
  const isGrid =
    lines.every(({ body }) => singleWordsIn(body) > 0) &&
    lines.some(({ body }) => singleWordsIn(body) > 2);
  return lines.map(({ line, text, body }) => ({
    line,
    text,
    isHeader: line <= headings,
    isMarked: body !== text || /^\d+[.)]/.test(text),
    ...wordsAndClueIn(body, isGrid),
  }));
}
