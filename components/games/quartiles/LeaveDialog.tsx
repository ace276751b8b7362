import type { VNode } from 'preact';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { isDecided, missingWords } from '../../../lib/games/quartiles/rules/game.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import type { DialogProps } from '../../ui/Dialog.tsx';
import { useMessages } from '../../ui/use-messages.ts';

/** Asks before an unfinished Unlimited board is replaced. */
export function LeaveDialog({
  quartiles,
  game,
  action,
  onClose,
}: Playing & DialogProps & { action: string }): VNode {
  const t = useMessages('quartilesLeave');
  return (
    <Confirm title={t.title} action={action} onConfirm={quartiles.dealUnlimited} onClose={onClose}>
      <p>
        {isDecided(game) ? t.atExpert({ wordsLeft: missingWords(game).length }) : t.beforeExpert}{' '}
        {t.noWayBack}
      </p>
    </Confirm>
  );
}
