import type { ComponentChildren, VNode } from 'preact';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { onSingleClick } from '../../shared/single-click.ts';
import { ExportButton } from './ExportButton.tsx';
import { useTask } from './use-task.tsx';

type Props = DialogProps & {
  title: string;
  action: string;
  onConfirm(): void;
  children: ComponentChildren;
};

/** Asks before something is taken out of the stats, and offers a backup first. */
export function ConfirmDialog({ title, action, onConfirm, onClose, children }: Props): VNode {
  const task = useTask();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="sheet-buttons">
        <ExportButton task={task}>Export a backup first</ExportButton>
      </div>
      {task.report}
      <form method="dialog" class="sheet-buttons">
        <button type="submit" class="button" autofocus>
          Cancel
        </button>
        <button type="submit" class="button danger" onClick={onSingleClick(onConfirm)}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
