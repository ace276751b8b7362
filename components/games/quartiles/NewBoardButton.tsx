import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { offers } from '../../../lib/embed/config.ts';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { isFinished, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { useApp } from '../../app/context.ts';
import { onSingleClick } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { LeaveDialog } from './LeaveDialog.tsx';

export function NewBoardButton({
  quartiles,
  look,
}: {
  quartiles: Quartiles;
  look: string;
}): VNode | null {
  const t = useMessages('quartilesBoard');
  const { embed } = useApp();
  const [isAsking, setAsking] = useState(false);
  const game = quartiles.game.value;
  const isUnderway = !quartiles.isDealing.value && game && rankOf(game) > 0 && !isFinished(game);

  const name = embed.isSinglePuzzle ? t.startAgain : t.newBoard;
  if (!offers(embed, 'new-game')) return null;
  return (
    <>
      <button
        type="button"
        class={look}
        aria-disabled={quartiles.isDealing.value}
        onClick={onSingleClick(isUnderway ? () => setAsking(true) : quartiles.dealUnlimited)}
      >
        {name}
      </button>
      {isAsking && game && (
        <LeaveDialog
          quartiles={quartiles}
          game={game}
          action={name}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
