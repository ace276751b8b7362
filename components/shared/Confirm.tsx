import type { ComponentChildren, VNode } from 'preact';
import { Dialog, type DialogProps } from './Dialog.tsx';
import { onSingleClick } from './single-click.ts';

export type ConfirmProps = DialogProps & {
  title: string;
  action: string;
  onConfirm(): void;
  children: ComponentChildren;
};

/** Asks before something that has a cost. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <form method="dialog" class="sheet-buttons">
        <button type="submit" class="button" autofocus>
          Cancel
        </button>
        <button type="submit" class="button primary" onClick={onSingleClick(onConfirm)}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
