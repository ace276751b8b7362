import type { IconNode } from 'lucide';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Day } from '../../../../lib/calendar/day.ts';
import type { ListPlan, PlannedRow } from '../../../../lib/games/wordle/rules/list-plan.ts';
import { shortened } from '../../../../lib/messages/format.ts';
import { MOST_REMARKS } from '../../../embed/PasteRemarks.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useAllMessages } from '../../../ui/use-messages.ts';
import type { Cell } from './TableRow.tsx';
import { rowProblemText, TableRow } from './TableRow.tsx';
import type { TableEdits } from './use-table.ts';
import './Table.css';

/** Fields are slow to lay out, and a list may have thousands of rows. */
const PAGE_ROWS = 50;

type Props = {
  plan: ListPlan;
  today: Day;
  formatDate: ((day: Day) => string) | undefined;
  edits: TableEdits;
};

/** The list itself, a page at a time, with every row that has a problem named above it. */
export function Table({ plan: { rows }, today, formatDate, edits }: Props): VNode {
  const messages = useAllMessages();
  const t = messages('wordTable');
  const common = messages('pastedList');
  const firstAhead = Math.max(
    0,
    rows.findIndex(({ isBehind }) => !isBehind),
  );
  const [anchor, setAnchor] = useState(firstAhead);
  const first = Math.floor(Math.max(0, Math.min(anchor, rows.length - 1)) / PAGE_ROWS) * PAGE_ROWS;
  const shown = rows.slice(first, first + PAGE_ROWS);
  const faulty = rows.flatMap(({ problem, word }, index) =>
    problem ? { problem, word, index } : [],
  );

  const box = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<{ index: number; cell: Cell }>();
  useLayoutEffect(() => {
    if (!wanted) return;
    const cells = box.current?.querySelectorAll<HTMLElement>(`[data-cell=${wanted.cell}]`);
    const cell = cells?.[Math.min(wanted.index, rows.length - 1) - first];
    (cell ?? box.current?.querySelector<HTMLElement>('.list-buttons button'))?.focus();
  }, [wanted]);

  function focus(index: number, cell: Cell): void {
    setAnchor(index);
    setWanted({ index, cell });
  }

  function addRow(): void {
    edits.add();
    focus(rows.length, 'word');
  }

  function goTo(index: number, cell: Cell): void {
    if (index === rows.length && cell === 'word' && rows.at(-1)?.plain) addRow();
    else focus(Math.max(0, index), cell);
  }

  const turnPage = (shape: IconNode, label: string, to: number): VNode => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={to < 0 || to >= rows.length || (to >= first && to < first + PAGE_ROWS)}
      onClick={() => setAnchor(Math.max(0, Math.min(to, rows.length - 1)))}
    >
      <Icon shape={shape} />
    </button>
  );

  return (
    <div ref={box} class="word-table">
      <div class="remarks">
        {faulty.slice(0, MOST_REMARKS).map(({ problem, word, index }) => (
          <p class="fault">
            <button
              type="button"
              class="link"
              onClick={() => focus(index, /clue/.test(problem.code) ? 'clue' : 'word')}
            >
              {t.rowNamed({ row: index + 1, word: shortened(word, 24) })}
            </button>{' '}
            {rowProblemText(messages, problem)}
          </p>
        ))}
        {faulty.length > MOST_REMARKS && (
          <p class="fault">{common.moreProblems({ count: faulty.length - MOST_REMARKS })}</p>
        )}
      </div>
      {rows.length > 0 && (
        <table aria-label={t.table}>
          <thead>
            <tr>
              <th scope="col">{formatDate ? t.nextDate : t.number}</th>
              <th scope="col">{t.word}</th>
              <th scope="col">{t.clue}</th>
              <th scope="col">
                <span class="spoken">{t.actions}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row, at) => {
              const index = first + at;
              const isFree = (other: PlannedRow | undefined): boolean =>
                !row.isBehind && !!other && !other.isBehind;
              return (
                <TableRow
                  key={row.key}
                  row={row}
                  number={index + 1}
                  formatDate={formatDate}
                  today={today}
                  canMove={{ up: isFree(rows[index - 1]), down: isFree(rows[index + 1]) }}
                  edits={edits}
                  goTo={(step, cell) => goTo(index + step, cell)}
                />
              );
            })}
          </tbody>
        </table>
      )}
      <div class="list-buttons">
        <button type="button" class="button" onClick={addRow}>
          {t.addRow}
        </button>
        <button type="button" class="button" aria-disabled={!edits.undo} onClick={edits.undo}>
          {t.undo}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={rows.length === 0}
          onClick={() => rows.length > 0 && edits.removeAll()}
        >
          {t.removeAll}
        </button>
        {rows.length > PAGE_ROWS && (
          <span class="pages">
            {turnPage(ChevronFirst, t.firstPage, 0)}
            {turnPage(ChevronLeft, t.previousPage, first - 1)}
            <span role="status">
              {t.rowsShown({ first: first + 1, last: first + shown.length, all: rows.length })}
            </span>
            {turnPage(ChevronRight, t.nextPage, first + PAGE_ROWS)}
            {turnPage(ChevronLast, t.lastPage, rows.length - 1)}
          </span>
        )}
      </div>
    </div>
  );
}
