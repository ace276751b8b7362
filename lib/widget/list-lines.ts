import { bareWord, visibleText, wordsIn } from './list-words.ts';

/** A line of a pasted list that has something in it. */
export type ListLine = {
  /** It counts from 1. */
  line: number;
  text: string;
  /** It starts with a number or a bullet. */
  isMarked: boolean;
  words: string;
  clue: string;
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

function wordsAndClueIn(text: string): Pick<ListLine, 'words' | 'clue'> {
  const separator = text.includes('\t') ? /\t+/ : BEFORE_CLUE;
  const [words = '', ...rest] = text.split(separator);
  const cells = [words, ...rest].filter((cell) => cell.trim());
  const isRowOfWords =
    cells.length > 2 && !text.includes(':') && cells.every((cell) => wordsIn(cell).length <= 1);
  if (isRowOfWords) return { words: cells.join(), clue: '' };
  const clue = text.slice(words.length).replace(separator, '').replace(/\s+/g, ' ').trim();
  return { words: words.trim(), clue: clue.replace(/^\(([^()]*)\)$/, '$1') };
}

export const linesIn = (pasted: string): ListLine[] =>
  pasted
    .replace(QUOTED_CELL, unquoted)
    .split(LINE_BREAK)
    .flatMap((raw, index) => {
      const text = visibleText(raw).trim();
      const rest = withoutMarker(text);
      const isMarked = rest !== text || /^\d+[.)]/.test(text);
      return rest ? [{ line: index + 1, text, isMarked, ...wordsAndClueIn(rest) }] : [];
    });
