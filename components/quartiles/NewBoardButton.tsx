import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Quartiles } from '../../lib/models/quartiles/play.ts';
import { EXPERT, isOver, rankOf } from '../../lib/quartiles/game.ts';
import { Confirm } from '../shared/Confirm.tsx';
import { useApp } from '../shared/context.ts';
import { onSingleClick } from '../shared/single-click.ts';

export function NewBoardButton({ quartiles, look }: { quartiles: Quartiles; look: string }): VNode {
  const { toast } = useApp();
  const [isAsking, setAsking] = useState(false);
  const game = quartiles.game.value;
  const isUnderway = game && rankOf(game) > 0 && rankOf(game) < EXPERT && !isOver(game);
  const deal = (): void => {
    quartiles
      .dealUnlimited()
      .catch(() => toast.show('The words did not load. Reload to try again'));
  };
  return (
    <>
      <button
        type="button"
        class={look}
        onClick={onSingleClick(isUnderway ? () => setAsking(true) : deal)}
      >
        New board
      </button>
      {isAsking && (
        <Confirm
          title="Leave this board?"
          action="New board"
          onConfirm={deal}
          onClose={() => setAsking(false)}
        >
          <p>It stays in your stats at its present rank, and ends your Unlimited streak.</p>
        </Confirm>
      )}
    </>
  );
}
