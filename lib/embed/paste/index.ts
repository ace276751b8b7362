import { visibleText } from '../list-words.ts';
import type { Cells, Columns } from './columns.ts';
import { cellsIn, layoutOf } from './columns.ts';
import type { Choices, Entries, Entry } from './entries.ts';
import { answerField, entriesOf } from './entries.ts';
import { rolesOf } from './headings.ts';
import type { ListLine } from './lines.ts';
import { linesIn, wordsAndClueIn } from './lines.ts';
/** A paste that can be read in two ways. `choice` names the question, and each reading has its answer. */
export type Doubt = {
  choice: 'layout' | 'header';
  readings: { answer: 'columns' | 'words' | 'yes' | 'no'; entries: Entry[] }[];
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

function readColumns({ rows: cells }: Cells, choices: Choices): PastedList {
  const { above, rows, columns: likely, isHeaderDoubtful } = layoutOf(cells);
  const columns = {
    names: likely.names,
    word: Number(choices.wordColumn || likely.word),
    clue: Number(choices.clueColumn || likely.clue),
    hasHeader: choices.header ? choices.header === 'yes' : likely.hasHeader,
  };
  const read = (hasHeader: boolean): Entries =>
    entriesOf(
      rows
        .map((row, at) => ({
          line: above.length + at + 1,
          // A row with one cell has lost its empty ones, as copying from a page does.
          words: row.length === 1 ? (row[0] ?? '') : (row[columns.word] ?? ''),
          clue: (row.length > 1 && columns.clue !== columns.word && row[columns.clue]) || '',
        }))
        .slice(Number(hasHeader)),
      choices,
    );
  const list = { ...read(columns.hasHeader), columns };
  if (!isHeaderDoubtful || choices.header) return list;
  const readings = (['yes', 'no'] as const).map((answer) => ({
    answer,
    entries: read(answer === 'yes').entries,
  }));
  return { entries: [], setAside: [], questions: [], doubt: { choice: 'header', readings } };
}

/** Reads a list as people paste it: plain, numbered, under headings, or as the columns of a table. */
export function readPastedList(pasted: string, choices: Choices): PastedList {
  const text = cleaned(pasted);
  // “Wolke, -n” is no row of two cells.
  const cells = cellsIn(text.replace(/(?<=\p{L}), [-–¨]+\p{L}{0,4}(?!\p{L})/gu, ''));
  if (!cells || choices.layout === 'words') return readPlain(text, choices);
  if (!cells.isDoubtful || choices.layout) return readColumns(cells, choices);
  const readings: Doubt['readings'] = [
    { answer: 'columns', entries: readColumns(cells, { header: 'no' }).entries },
    { answer: 'words', entries: readPlain(text, {}).entries },
  ];
  return { entries: [], setAside: [], questions: [], doubt: { choice: 'layout', readings } };
}

/** Whether the owner has still to answer something. */
export const hasQuestions = ({ doubt, questions }: PastedList): boolean =>
  !!doubt || questions.length > 0;

/** Whether a name is that of a question about a paste. */
export const isChoice = (name: string): boolean =>
  /^(?:answer:|(?:layout|header|articles|wordColumn|clueColumn)$)/.test(name);
