import type { ComponentChildren, VNode } from 'preact';
import { onSingleClick } from './controls.tsx';
import { Dialog, type DialogProps } from './Dialog.tsx';
import { useMessages } from './use-messages.ts';

export type ConfirmProps = DialogProps & {
  title: string;
  action: string;
  onConfirm(): void;
  children: ComponentChildren;
};

/** Asks before something that has a cost. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): VNode {
  const t = useMessages('dialog');
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <form method="dialog" class="sheet-buttons">
        <button type="submit" class="button" autofocus>
          {t.cancel}
        </button>
        <button type="submit" class="button primary" onClick={onSingleClick(onConfirm)}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
