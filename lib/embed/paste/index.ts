import { visibleText } from '../list-words.ts';
import type { Cells, Columns } from './columns.ts';
import { cellsIn, layoutOf } from './columns.ts';
import type { Choices, Entries, Entry } from './entries.ts';
import { answerField, entriesOf } from './entries.ts';
import { rolesOf } from './headings.ts';
import type { ListLine, WordsAndClue } from './lines.ts';
import { linesIn, wordsAndClueIn } from './lines.ts';
import { isWeekday, NUMBERED_PART } from './terms.ts';
/** A paste that can be read in two ways. `choice` names the question, and each reading has its answer. */
export type Doubt = {
  choice: 'layout' | 'header' | 'days';
  readings: { answer: 'columns' | 'words' | 'yes' | 'no' | 'played' | 'dates'; entries: Entry[] }[];
};

export type PastedList = Entries & { columns?: Columns; doubt?: Doubt };

/** What spreadsheets and flash-card programs write above their rows, and a chat around them. */
const NOT_A_ROW =
  /^(?:```\w*|sep=.|#(?:separator|html|tags|columns|deck|notetype|guid)(?: column)?:.*)$/gim;

/** A clue keeps the invisible characters that join an emoji. */
const cleaned = (pasted: string): string =>
  pasted
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?:(?!\u200d|\ufe0f).)+/gs, visibleText)
    .normalize('NFC')
    .replace(NOT_A_ROW, '')
    .trimEnd();

function readPlain(text: string, choices: Choices): PastedList {
  const all = linesIn(text.replace(/(?<=\p{L}[ \p{P}]*)\t+(?=.*\p{L})/gu, ', '));
  const roles = rolesOf(all);
  const lines: ListLine[] = [];
  const headings: Entries['setAside'] = [];
  for (const [index, one] of all.entries()) {
    const [role, above] = [roles[index], lines.at(-1)];
    const name = role === 'label' ? one.words : one.text;
    if (role === 'words' || choices[answerField(name)] === 'keep') lines.push(one);
    else if (role === 'continuation' && above) above.clue += ` ${name}`;
    else {
      headings.push({ line: one.line, text: name });
      if (role === 'label') lines.push({ ...one, ...wordsAndClueIn(one.rest) });
    }
  }
  const list = entriesOf(lines, choices);
  return { ...list, setAside: [...headings, ...list.setAside] };
}

const asking = (choice: Doubt['choice'], readings: Doubt['readings']): PastedList => ({
  entries: [],
  setAside: [],
  questions: [],
  doubt: { choice, readings },
});

function readColumns(cells: Cells, choices: Choices): PastedList {
  const { above, rows, columns: likely, isHeaderDoubtful } = layoutOf(cells.rows);
  const skipped = Number(choices.days === 'dates');
  const usualClue = skipped && likely.clue + 1 >= likely.names.length ? -1 : likely.clue + skipped;
  const columns = {
    names: likely.names,
    word: Number(choices.wordColumn || likely.word + skipped),
    clue: Number(choices.clueColumn || usualClue),
    hasHeader: choices.header ? choices.header === 'yes' : likely.hasHeader,
  };
  const ask = (
    choice: Doubt['choice'],
    answers: Doubt['readings'][number]['answer'][],
  ): PastedList =>
    asking(
      choice,
      answers.map((answer) => ({
        answer,
        entries: readColumns(cells, { ...choices, [choice]: answer }).entries,
      })),
    );
  if (isHeaderDoubtful && !choices.header) return ask('header', ['yes', 'no']);
  const areDays = (at: number): boolean => rows.every((row) => isWeekday(row[at] ?? ''));
  if (rows.length > 1 && areDays(likely.word) && !areDays(likely.word + 1) && !choices.days)
    return ask('days', ['dates', 'played']);

  const lines = rows
    .map((row, at) => ({
      line: above.length + at + 1,
      // A row with one cell has lost its empty ones, as copying from a page does.
      words: row.length === 1 ? (row[0] ?? '') : (row[columns.word] ?? ''),
      clue: (row.length > 1 && columns.clue !== columns.word && row[columns.clue]) || '',
    }))
    .slice(Number(columns.hasHeader));
  // “Week 2”, alone on its line, is no row of the table.
  const isHeading = ({ words, clue }: Omit<WordsAndClue, 'rest'>): boolean =>
    !clue && NUMBERED_PART.test(words) && choices[answerField(words)] !== 'keep';
  const list = entriesOf(
    lines.filter((one) => !isHeading(one)),
    choices,
  );
  const headings = lines.filter(isHeading).map(({ line, words }) => ({ line, text: words }));
  return { ...list, setAside: [...headings, ...list.setAside], columns };
}

/** Reads a list as people paste it: plain, numbered, under headings, or as the columns of a table. */
export function readPastedList(pasted: string, choices: Choices): PastedList {
  const text = cleaned(pasted);
  // “Wolke, -n” is no row of two cells.
  const cells = cellsIn(text.replace(/(?<=\p{L}), [-–¨]+\p{L}{0,4}(?!\p{L})/gu, ''));
  if (!cells || choices.layout === 'words') return readPlain(text, choices);
  if (!cells.isDoubtful || choices.layout) return readColumns(cells, choices);
  return asking('layout', [
    { answer: 'columns', entries: readColumns(cells, { header: 'no', days: 'played' }).entries },
    { answer: 'words', entries: readPlain(text, {}).entries },
  ]);
}

/** Whether the owner has still to answer something. */
export const hasQuestions = ({ doubt, questions }: PastedList): boolean =>
  !!doubt || questions.length > 0;

/** Whether a name is that of a question about a paste. */
export const isChoice = (name: string): boolean =>
  /^(?:answer:|(?:layout|header|days|repeats|articles|wordColumn|clueColumn)$)/.test(name);
