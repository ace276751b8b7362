import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Quartiles } from '../../lib/models/quartiles/play.ts';
import { isOver } from '../../lib/quartiles/game.ts';
import { formatDay } from '../shared/format.ts';
import { lazy } from '../shared/lazy.tsx';
import { Segments } from '../shared/Segments.tsx';
import { NewBoardButton } from './NewBoardButton.tsx';

const BoardsDialog = lazy(async () => (await import('./BoardsDialog.tsx')).BoardsDialog);

const GROUPS = {
  daily: 'daily',
  practice: 'daily',
  unlimited: 'unlimited',
  theme: 'more',
  made: 'more',
} as const;

const OPTIONS = [
  ['daily', 'Daily'],
  ['unlimited', 'Unlimited'],
  ['more', 'More…'],
] as const;

export function BoardBar({ quartiles }: { quartiles: Quartiles }): VNode {
  const [isChoosing, setChoosing] = useState(false);
  const { mode, id } = quartiles.place.value;
  const isEnded = quartiles.game.value && isOver(quartiles.game.value);
  const group = GROUPS[mode];
  const title = quartiles.game.value && (quartiles.game.value.title ?? 'Custom board');
  return (
    <div class="board-bar quartiles-bar">
      <Segments
        label="Boards"
        options={OPTIONS}
        value={group}
        onChange={(chosen) => (chosen === 'more' ? setChoosing(true) : quartiles.show(chosen))}
      />
      {group === 'unlimited' ? (
        !isEnded && (
          <NewBoardButton
            key={quartiles.number.value}
            quartiles={quartiles}
            look="link new-board"
          />
        )
      ) : (
        <p>
          <span class="board-title" dir="auto" title={group === 'more' ? title : undefined}>
            {group === 'more' ? title : `#${id} · ${formatDay(Number(id))}`}
          </span>
        </p>
      )}
      {isChoosing && <BoardsDialog quartiles={quartiles} onClose={() => setChoosing(false)} />}
    </div>
  );
}
