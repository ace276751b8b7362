import type { VNode } from 'preact';
import { Confirm, type ConfirmProps } from '../../ui/Confirm.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { ExportButton } from './ExportButton.tsx';
import { useTask } from './use-task.tsx';

/** Asks before something is taken out of the stats, and offers a backup first. */
export function ConfirmDialog({ children, ...question }: ConfirmProps): VNode {
  const t = useMessages('playerData');
  const task = useTask();
  return (
    <Confirm {...question}>
      <p>{children}</p>
      <div class="sheet-buttons">
        <ExportButton task={task}>{t.exportFirst}</ExportButton>
      </div>
      {task.report}
    </Confirm>
  );
}
