import type { VNode } from 'preact';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { isDecided, missingWords } from '../../../lib/games/quartiles/rules/game.ts';
import { useApp } from '../../app/context.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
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
  const { embed, wallClock } = useApp();
  const { streak = 0 } = readRankStats(useHistory(), 'unlimited', wallClock.today.value);
  const { giveUpEndsStreak } = useMessages('quartilesWord');
  const sentences = [
    isDecided(game) ? t.atExpert({ wordsLeft: missingWords(game).length }) : t.beforeExpert,
    !isDecided(game) && streak > 0 && !embed.isSinglePuzzle && giveUpEndsStreak({ streak }),
    embed.isSinglePuzzle ? t.wordsCleared : t.noWayBack,
  ];
  const title = embed.isSinglePuzzle ? action : t.title;
  return (
    <Confirm title={title} action={action} onConfirm={quartiles.dealUnlimited} onClose={onClose}>
      <p>{sentences.filter(Boolean).join(' ')}</p>
    </Confirm>
  );
}
