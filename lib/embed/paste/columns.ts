import Papa from 'papaparse';
import { wordsIn } from '../list-words.ts';
import { BEFORE_CLUE, withoutMarker } from './lines.ts';
import { columnNamed } from './terms.ts';

/** A paste as the cells of a table. */
export type Cells = {
  rows: string[][];
  /** It may as well be a plain list, with several words to a line. */
  isDoubtful: boolean;
};

/** Which column is which. Columns count from 0, and `clue` is -1 for none. */
export type Columns = {
  /** The first row's cells, by which the owner knows the columns. */
  names: string[];
  word: number;
  clue: number;
  hasHeader: boolean;
};

/** A table's header is looked for this far down, below a title and the like. */
const ROWS_ABOVE = 6;
/** From this many words, a cell is a clue and no entry of a list. */
const PHRASE = 3;

const filled = (row: readonly string[]): string[] => row.filter(Boolean);

const namesIn = (row: readonly string[]): number => filled(row).filter(columnNamed).length;

/** The row that names two columns or more, if there is one. */
const headerIn = (rows: readonly string[][]): number =>
  rows
    .slice(0, ROWS_ABOVE)
    .findIndex(
      (row, at) =>
        namesIn(row) > 1 &&
        namesIn(row) * 2 >= filled(row).length &&
        rows.slice(0, at).every((above) => filled(above).length < 2),
    );

function split(text: string, delimiter: string): Papa.ParseResult<string[]> {
  const options = { delimiter, delimitersToGuess: [',', ';', '|'], skipEmptyLines: true };
  const quoted = Papa.parse<string[]>(text, options);
  // A clue may merely begin with a quotation, as in “"Woof", it says”.
  const hasStrayQuotes = quoted.errors.some(({ type }) => type === 'Quotes');
  return hasStrayQuotes
    ? Papa.parse<string[]>(closeQuotes(text, quoted.meta.delimiter), options)
    : quoted;
}

/** Puts quotes round each cell that begins with one and does not end with one. */
function closeQuotes(text: string, delimiter: string): string {
  const cell = new RegExp(
    `(?<=^|[${delimiter}])("(?:[^"]|"")*"|"[^${delimiter}\\n]*)(?=[${delimiter}\\n]|$)`,
    'gm',
  );
  return text.replace(cell, (one) =>
    /^"(?:[^"]|"")*"$/.test(one) ? one : `"${one.replaceAll('"', '""')}"`,
  );
}

const tidy = (rows: string[][]): string[][] =>
  rows
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((row) => filled(row).length > 0);

const wordCountOf = (cell: string): number => wordsIn(cell).length;

function tabbedCells(text: string): Cells | undefined {
  // Flash cards may be exported on one line, with a semicolon after each.
  const cards = text.includes('\n') ? [] : filled(text.split(';').map((card) => card.trim()));
  const isCards = cards.length > 1 && cards.every((card) => card.includes('\t'));
  const rows = tidy(split(isCards ? cards.join('\n') : text, '\t').data);
  const texts = rows.map((row) => row.filter((cell) => withoutMarker(cell)));
  // A word processor puts a tab after each number or bullet, and may set a numbered list in columns.
  const isNumberedTwice = texts.some((row) =>
    row.slice(1).some((cell) => /^\d+[.)] ?\p{L}+$/u.test(cell)),
  );
  const hasOneColumn = rows.every(
    (row) => filled(row.slice(row.findIndex(withoutMarker))).length < 2,
  );
  if (isNumberedTwice || hasOneColumn) return;
  const isGrid =
    texts.some((row) => row.length > 2) && texts.flat().every((cell) => wordCountOf(cell) === 1);
  return { rows, isDoubtful: isGrid && headerIn(rows) < 0 };
}

function separatedCells(text: string): Cells | undefined {
  const { data, meta } = split(text, '');
  const [all, { delimiter }] = [tidy(data), meta];
  const header = headerIn(all);
  // A clue that is not in quotes is cut at its own commas.
  const cutAt = (width: number): string[][] =>
    all.map((row) =>
      row.length > width
        ? [...row.slice(0, width - 1), filled(row.slice(width - 1)).join(`${delimiter} `)]
        : row,
    );
  if (header >= 0 && all.length > header + 1)
    return { rows: cutAt(all[header]?.length ?? 2), isDoubtful: false };

  const several = all.map(filled).filter((row) => row.length > 1);
  const hasOtherMarks = several.some(([first = '']) => BEFORE_CLUE.test(withoutMarker(first)));
  if (several.length < 2 || several.length * 2 < all.length || hasOtherMarks) return;
  const withPhrase = several.filter((row) =>
    row.slice(1).some((cell) => wordCountOf(cell) >= PHRASE),
  );
  const widths = several.map(({ length }) => length);
  const isProse = widths.some((width) => width > 2) && text.includes(`${delimiter} `);
  if (isProse && withPhrase.length === 0) return;
  const rows = new Set(widths).size > 1 ? cutAt(2) : all;
  return { rows, isDoubtful: withPhrase.length * 2 < several.length };
}

/** Nothing for a plain list. */
export const cellsIn = (text: string): Cells | undefined =>
  text.includes('\t') ? tabbedCells(text) : separatedCells(text);

/** A table's rows from its header or first row on, the lines above those, and what its columns most likely are. */
export function layoutOf(all: readonly string[][]): {
  above: string[];
  rows: string[][];
  columns: Columns;
  /** The first row may as well be a header as a word with its clue. */
  isHeaderDoubtful: boolean;
} {
  const header = headerIn(all);
  const rows = all.slice(Math.max(0, header));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const names = Array.from({ length: width }, (_, at) => rows[0]?.[at] ?? '');
  const roles = names.map((name) => (header < 0 ? undefined : columnNamed(name)));
  const holdsWords = (at: number): boolean =>
    roles[at] !== 'other' &&
    roles[at] !== 'clue' &&
    rows.filter((row) => /^\D*\p{L}\D*$/u.test(withoutMarker(row[at] ?? ''))).length * 2 >
      rows.length;
  const word = Math.max(
    0,
    roles.includes('word') ? roles.indexOf('word') : names.findIndex((_, at) => holdsWords(at)),
  );
  const clue = roles.includes('clue') ? roles.indexOf('clue') : word + 1 < width ? word + 1 : -1;
  const [ofWord, ofClue] = [word, clue].map((at) => columnNamed(names[at] ?? ''));
  const isPartlyNamed = /word|language/.test(ofWord ?? '') || /clue|language/.test(ofClue ?? '');
  // “list⇥liste” and “French⇥français” may be the first of a list of translations.
  const mayBeWords =
    (ofWord === ofClue && ofWord !== 'language' && width === 2) || namesIn(rows[1] ?? []) > 1;
  return {
    above: all.slice(0, Math.max(0, header)).map((row) => filled(row).join(' ')),
    rows,
    columns: { names, word, clue, hasHeader: header >= 0 },
    isHeaderDoubtful: rows.length > 1 && (header < 0 ? isPartlyNamed : mayBeWords),
  };
}
