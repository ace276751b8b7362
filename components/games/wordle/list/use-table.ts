import type { Choices } from '../../../../lib/embed/paste/entries.ts';
import type { WordRow, WordTable } from '../../../../lib/embed/word-table.ts';
import {
  EMPTY_TABLE,
  withChoices,
  withEditedRows,
  withPaste,
  withRows,
} from '../../../../lib/embed/word-table.ts';
import { planOf, tableOf } from '../../../../lib/games/wordle/rules/list-plan.ts';
import { MOST_WORDS } from '../../../../lib/games/wordle/rules/own-words.ts';
import type { EmbedFieldProps } from '../../../embed/embed-form.ts';

/** How many edits Undo goes back. */
const MOST_UNDONE = 100;

export type TableEdits = {
  /** Adds the words of a paste or a file. Gives false, and adds none, if the list would be too long. */
  paste(text: string): boolean;
  choose(choices: Choices): void;
  /** Puts the last paste away, and with it any question about it. */
  dropPaste(): void;
  /** Adds a blank row. */
  add(): void;
  edit(key: number, news: Partial<WordRow>): void;
  move(key: number, step: 1 | -1): void;
  remove(key: number): void;
  removeAll(): void;
  undo: (() => void) | undefined;
};

export function useTable({
  design,
  today,
  change,
  earlierTables: earlier,
}: EmbedFieldProps): TableEdits {
  const table = tableOf(design);
  // In the order on screen, where the words that have been played come first.
  const rows = (): WordRow[] =>
    planOf(design, today).rows.map(({ key, word, clue, isCorrection }) => ({
      key,
      word,
      clue,
      isCorrection,
    }));

  /** @param cell Typing in one cell is undone in one step. */
  function set(next: WordTable, cell?: string): void {
    if (!cell || earlier.at(-1)?.cell !== cell) earlier.push({ table: design.table, cell });
    earlier.splice(0, earlier.length - MOST_UNDONE);
    change({ table: next });
  }

  const setRows = (next: WordRow[], cell?: string): void => set(withEditedRows(table, next), cell);

  function undo(): void {
    const last = earlier.pop()?.table;
    change({ table: last && { ...last, nextKey: table.nextKey } });
  }

  return {
    paste(text) {
      // The sample makes way for the first words.
      const next = withPaste(design.table ?? EMPTY_TABLE, text);
      if (next.rows.length <= MOST_WORDS) set(next);
      return next.rows.length <= MOST_WORDS;
    },
    choose: (choices) => set(withChoices(table, choices)),
    dropPaste: () => set({ ...table, paste: undefined }),
    add: () =>
      set(
        withRows(design.table ? withEditedRows(table, rows()) : EMPTY_TABLE, [
          { word: '', clue: '' },
        ]),
      ),
    edit: (key, news) =>
      setRows(
        rows().map((row) => (row.key === key ? { ...row, ...news } : row)),
        `${key} ${Object.keys(news)}`,
      ),
    move(key, step) {
      const all = rows();
      const from = all.findIndex((row) => row.key === key);
      const [row, other] = [all[from], all[from + step]];
      if (row && other) setRows(all.with(from, other).with(from + step, row));
    },
    remove: (key) => setRows(rows().filter((row) => row.key !== key)),
    removeAll: () => setRows([]),
    undo: earlier.length > 0 ? undo : undefined,
  };
}
