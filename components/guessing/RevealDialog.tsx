import type { VNode } from 'preact';
import { streakAtStake } from '../../lib/guessing/model/history.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import { useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { Confirm } from '../ui/Confirm.tsx';
import type { DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

export function RevealDialog({
  play,
  title,
  game,
  onClose,
}: Playing & DialogProps & { title: string; game: GameHistory }): VNode {
  const t = useMessages('guessingStatus');
  const streak = streakAtStake(useApp(), game, play, useHistory());
  return (
    <Confirm title={title} action={t.reveal} onConfirm={play.reveal} onClose={onClose}>
      <p>
        {play.slot.value === play.mode.value && `${t.revealLoses} `}
        {streak > 0 && <b>{t.revealEndsStreak({ streak })} </b>}
        {t.revealPlayOn}
      </p>
    </Confirm>
  );
}
