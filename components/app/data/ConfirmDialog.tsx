import type { VNode } from 'preact';
import { Confirm, type ConfirmProps } from '../../shared/Confirm.tsx';
import { ExportButton } from './ExportButton.tsx';
import { useTask } from './use-task.tsx';

/** Asks before something is taken out of the stats, and offers a backup first. */
export function ConfirmDialog({ children, ...question }: ConfirmProps): VNode {
  const task = useTask();
  return (
    <Confirm {...question}>
      <p>{children}</p>
      <div class="sheet-buttons">
        <ExportButton task={task}>Export a backup first</ExportButton>
      </div>
      {task.report}
    </Confirm>
  );
}
