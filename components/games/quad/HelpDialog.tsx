import type { VNode } from 'preact';
import { canSwitchModes } from '../../../lib/widget/config.ts';
import { useApp } from '../../shared/context.ts';
import type { DialogProps } from '../../shared/Dialog.tsx';
import { Dialog } from '../../shared/Dialog.tsx';
import { Legend } from '../../shared/guessing/Legend.tsx';
import type { Playing } from '../../shared/guessing/parts.ts';
import { useMessages } from '../../shared/use-messages.ts';
import '../../shared/prose.css';

export function HelpDialog({ onClose }: Playing & DialogProps): VNode {
  const t = useMessages('quadHelp');
  const common = useMessages('guessingHelp');
  const { embed } = useApp();
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="prose">
        <h3>{common.rules}</h3>
        <p>{t.goal}</p>
        <Legend />
        <p>{t.keys}</p>
        <p>{common.anyLetters}</p>
        {canSwitchModes(embed) && <p>{t.modes}</p>}
        <p>{t.review}</p>
      </div>
    </Dialog>
  );
}
