import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canSwitchModes } from '../../../lib/embed/config.ts';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { isOver } from '../../../lib/games/quartiles/rules/game.ts';
import { useApp } from '../../app/context.ts';
import { formatDay } from '../../ui/format.ts';
import { optionsOf, Segments } from '../../ui/Segments.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { BoardsDialog } from './BoardsDialog.tsx';
import { NewBoardButton } from './NewBoardButton.tsx';

const GROUPS = ['daily', 'unlimited', 'more'] as const;

export function BoardBar({ quartiles }: { quartiles: Quartiles }): VNode {
  const t = useMessages('quartilesBoard');
  const { embed, messages } = useApp();
  const [isChoosing, setChoosing] = useState(false);
  const { mode, id } = quartiles.selected.value;
  const isEnded = quartiles.game.value && isOver(quartiles.game.value);
  const group: (typeof GROUPS)[number] =
    mode === 'unlimited' ? mode : dayShown(quartiles.selected.value) ? 'daily' : 'more';
  const title = quartiles.game.value && (quartiles.game.value.title ?? t.customBoard);
  return (
    <div class="board-bar quartiles-bar">
      {canSwitchModes(embed) ? (
        <Segments
          label={t.boards}
          options={optionsOf(GROUPS, t.groups)}
          value={group}
          onChange={(chosen) => (chosen === 'more' ? setChoosing(true) : quartiles.show(chosen))}
        />
      ) : (
        <b class="board-title" dir="auto">
          {embed.isSinglePuzzle ? title : t.groups[group === 'daily' ? group : 'unlimited']}
        </b>
      )}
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
            {mode === 'practice' && <b>{t.practice} </b>}
            {group === 'more' ? title : `#${id} · ${formatDay(Number(id), messages.locale)}`}
          </span>
        </p>
      )}
      {isChoosing && <BoardsDialog quartiles={quartiles} onClose={() => setChoosing(false)} />}
    </div>
  );
}
