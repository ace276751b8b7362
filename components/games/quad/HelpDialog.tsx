import type { VNode } from 'preact';
import { canSwitchModes } from '../../../lib/embed/config.ts';
import { useApp } from '../../app/context.ts';
import { Legend, TypingHelp } from '../../guessing/help-parts.tsx';
import type { Playing } from '../../guessing/parts.ts';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import '../../ui/prose.css';

export function HelpDialog({ play, onClose }: Playing & DialogProps): VNode {
  const t = useMessages('quadHelp');
  const common = useMessages('guessingHelp');
  const { embed } = useApp();
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="prose">
        <h3>{common.rules}</h3>
        <p>{t.goal}</p>
        <Legend play={play} />
        <p>{t.keys}</p>
        {canSwitchModes(embed) && <p>{t.modes}</p>}
        <p>{t.review}</p>
        <TypingHelp play={play} />
      </div>
    </Dialog>
  );
}
