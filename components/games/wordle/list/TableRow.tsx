import type { IconNode } from 'lucide';
import { ArrowDown, ArrowUp, X } from 'lucide';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Day } from '../../../../lib/calendar/day.ts';
import type { PlannedRow, RowProblem } from '../../../../lib/games/wordle/rules/list-plan.ts';
import { shortened } from '../../../../lib/messages/format.ts';
import type { Messages } from '../../../../lib/messages/messages.ts';
import { capitals } from '../../../../lib/words/languages/language.ts';
import { wordProblemText } from '../../../../lib/words/languages/wording.ts';
import { onSingleClick } from '../../../ui/controls.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useAllMessages } from '../../../ui/use-messages.ts';
import type { TableEdits } from './use-table.ts';
export type Cell = 'word' | 'clue' | 'up' | 'down' | 'remove';

type Props = {
  row: PlannedRow;
  /** It counts from 1. */
  number: number;
  /** Missing for a list that is dealt in any order. */
  formatDate: ((day: Day) => string) | undefined;
  today: Day;
  canMove: Record<'up' | 'down', boolean>;
  edits: TableEdits;
  /** Gives the focus to a cell of the row that will then be so many rows from this place. */
  goTo(step: number, cell: Cell): void;
};

const STEPS: Partial<Record<string, 1 | -1>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

export function rowProblemText(messages: Messages, problem: RowProblem): string {
  const t = messages('wordleEmbed');
  if (problem.code === 'long-clue')
    return t.longClue({ problem: messages('typedWord').captionProblem(problem) });
  return problem.code === 'second-clue'
    ? t.secondClue({ row: problem.row })
    : wordProblemText(messages, problem);
}

export function TableRow({ row, number, formatDate, today, canMove, edits, goTo }: Props): VNode {
  const messages = useAllMessages();
  const t = messages('wordTable');
  const problemId = useId();
  const { key, word, clue, blanked, problem, playedOn, nextOn, isCorrection } = row;
  const isLocked = playedOn !== undefined && !isCorrection;
  const isToday = !!formatDate && nextOn === today;
  const name = shortened(word.trim(), 24) || String(number);

  function move(step: 1 | -1, cell: Cell): void {
    if (!canMove[step < 0 ? 'up' : 'down']) return;
    edits.move(key, step);
    goTo(step, cell);
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    const step = STEPS[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    if (event.altKey) move(step, cell);
    else goTo(step, event.key === 'Enter' ? 'word' : cell);
  }

  /** Several lines or cells are more than this row. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (/[\t\n]/.test(pasted.trim()) && edits.paste(pasted)) event.preventDefault();
  }

  const field = (cell: 'word' | 'clue', label: string, isFaulty: boolean): VNode => (
    <input
      data-cell={cell}
      value={row[cell]}
      aria-label={label}
      aria-invalid={isFaulty}
      aria-describedby={problem && problemId}
      placeholder={t[cell]}
      readOnly={cell === 'word' && isLocked}
      dir="auto"
      autocapitalize="off"
      spellcheck
      onInput={(event) => edits.edit(key, { [cell]: event.currentTarget.value })}
      onKeyDown={(event) => onKeyDown(event, cell)}
      onPaste={cell === 'word' ? onPaste : undefined}
    />
  );

  const action = (
    cell: Cell,
    shape: IconNode,
    label: string,
    take: () => void,
    isOff = false,
  ): VNode => (
    <button
      type="button"
      class="icon-button"
      data-cell={cell}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={cell === 'remove' ? onSingleClick(take) : take}
    >
      <Icon shape={shape} />
    </button>
  );

  const isOfClue = problem?.code === 'long-clue' || problem?.code === 'second-clue';
  const fault = problem && (
    <small id={problemId} class="fault">
      {rowProblemText(messages, problem)}
    </small>
  );
  return (
    <tr
      class={row.isBehind ? 'word-row behind' : 'word-row'}
      aria-current={isToday ? 'date' : undefined}
    >
      <th scope="row">
        {formatDate ? nextOn !== undefined && (isToday ? t.today : formatDate(nextOn)) : number}{' '}
        {formatDate && playedOn !== undefined && (
          <small>{t.playedOn({ date: formatDate(playedOn) })}</small>
        )}
      </th>
      <td>
        {field('word', t.wordIn({ row: number }), !!problem && !isOfClue)}
        {problem && !isOfClue && fault}
        {!problem && /\s/.test(word.trim()) && (
          <small>{t.playedAs({ word: capitals(row.plain) })}</small>
        )}
        {isLocked && (
          <button
            type="button"
            class="link"
            aria-label={t.correctNamed({ word: name })}
            onClick={() => {
              edits.edit(key, { isCorrection: true });
              goTo(0, 'word');
            }}
          >
            {t.correct}
          </button>
        )}
      </td>
      <td>
        {field('clue', t.clueIn({ row: number }), isOfClue)}
        {isOfClue && fault}
        {isCorrection && <small>{t.correcting}</small>}
        {!problem && blanked !== clue.trim() && (
          <small dir="auto">{t.shownAs({ clue: blanked })}</small>
        )}
      </td>
      <td>
        {action('up', ArrowUp, t.moveUp({ word: name }), () => move(-1, 'up'), !canMove.up)}
        {action(
          'down',
          ArrowDown,
          t.moveDown({ word: name }),
          () => move(1, 'down'),
          !canMove.down,
        )}
        {action('remove', X, t.remove({ word: name }), () => {
          edits.remove(key);
          goTo(0, 'remove');
        })}
      </td>
    </tr>
  );
}
