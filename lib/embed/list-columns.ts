import { CLUE_COLUMN, TITLE } from './list-terms.ts';

/** A table's header is looked for this far down, below a title and the like. */
const LINES_ABOVE = 6;

const withoutQuotes = (cell: string): string => cell.trim().replace(/^"([^"]*)"$/, '$1');

/** A comma-separated row has two cells, since its clue may hold commas. */
const cellsIn = (text: string, isTabbed: boolean): string[] =>
  (isTabbed ? text.split('\t') : text.split(/[,;](.*)/s, 2)).map(withoutQuotes);

/**
 * Where a header names a column of words and one of clues, each row below it as those two cells.
 * `headings` is how many lines come before those rows.
 */
export function byColumns(texts: string[]): { texts: string[]; headings: number } {
  for (const [index, header] of texts.slice(0, LINES_ABOVE).entries()) {
    const isTabbed = header.includes('\t');
    const names = cellsIn(header, isTabbed);
    const [word, clue] = [TITLE, CLUE_COLUMN].map((pattern) =>
      names.findIndex((name) => pattern.test(name)),
    );
    if (word === undefined || clue === undefined || word < 0 || clue < 0) continue;
    const rows = texts.slice(index + 1).map((text) => {
      const cells = cellsIn(text, isTabbed);
      return cells.length > 1 ? `${cells[word] ?? ''}\t${cells[clue] ?? ''}` : text;
    });
    return { texts: [...texts.slice(0, index + 1), ...rows], headings: index + 1 };
  }
  return { texts, headings: 0 };
}
