import { X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { dialogMessages } from '../../lib/messages/en/dialog.ts';
import { useApp } from './context.ts';
import { IconButton } from './Icon.tsx';
import { LoadFailure } from './LoadFailure.tsx';
import { useMessages } from './use-messages.ts';
import './Dialog.css';

export type DialogProps = { onClose(): void };

type Props = DialogProps & {
  title: string;
  /** The content has no controls, so it needs a tab stop of its own to be scrolled by keyboard. */
  isReading?: boolean;
  /** It holds typed work, which a stray click outside must not throw away. */
  holdsWork?: boolean;
  children: ComponentChildren;
};

/** A modal dialog. A button of `<form method="dialog">` inside it closes it too. */
export function Dialog({ title, isReading, holdsWork, onClose, children }: Props): VNode {
  const t = useMessages(dialogMessages);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      part="dialog"
      closedby={holdsWork ? 'closerequest' : 'any'}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton shape={X} label={t.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="sheet-body" tabIndex={isReading ? 0 : -1}>
        <LoadFailure loader={useApp().loader} />
        {children}
      </div>
    </dialog>
  );
}
