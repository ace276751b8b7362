import type { VNode } from 'preact';
import { Confirm } from '../ui/Confirm.tsx';
import type { DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

export function RevealDialog({
  play,
  title,
  onClose,
}: Playing & DialogProps & { title: string }): VNode {
  const t = useMessages('guessingStatus');
  return (
    <Confirm title={title} action={t.reveal} onConfirm={play.reveal} onClose={onClose}>
      <p>
        {play.slot.value === play.mode.value && `${t.revealLoses} `}
        {t.revealPlayOn}
      </p>
    </Confirm>
  );
}
