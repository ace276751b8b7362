import { X } from 'lucide';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './Icon.tsx';
import { showDialog } from './show-dialog.ts';
import { useMessages } from './use-messages.ts';
import './Dialog.css';

export type DialogProps = { onClose(): void };

/** Shown at the top of every dialog, since a dialog covers the page's own notices. */
export const DialogNotice = createContext<ComponentChildren>(null);

type Props = DialogProps & {
  title: string;
  /** The content has no controls, so it needs a tab stop of its own to be scrolled by keyboard. */
  isReading?: boolean;
  /** It has fields, so a stray click outside does not close it. */
  holdsWork?: boolean;
  /** Its top stays where it opened, however much each tab shows. */
  hasTabs?: boolean;
  /** When this changes the tabs have new contents, and the dialog is fitted to them afresh. */
  contentsKey?: unknown;
  children: ComponentChildren;
};

/** A modal dialog. A button of `<form method="dialog">` inside it closes it too. */
export function Dialog(props: Props): VNode {
  const { title, isReading, holdsWork, hasTabs, contentsKey, onClose, children } = props;
  const t = useMessages('dialog');
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const wasPressedOutside = useRef(false);
  useLayoutEffect(
    () => (dialog.current ? showDialog(dialog.current, hasTabs) : undefined),
    [hasTabs, contentsKey],
  );

  /** Left to Chromium, Escape would close the whole popup. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return;
    event.preventDefault();
    dialog.current?.close();
  }

  // The dialog's own children fill it, so only its backdrop has the dialog as its target.
  function onPointerDown({ target }: PointerEvent): void {
    wasPressedOutside.current = target === dialog.current;
  }

  function onClick({ target }: MouseEvent): void {
    if (wasPressedOutside.current && target === dialog.current && !holdsWork)
      dialog.current?.close();
  }
  return (
    <dialog
      ref={dialog}
      class="sheet"
      part="dialog"
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onClick={onClick}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton shape={X} label={t.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="sheet-body" tabIndex={isReading ? 0 : -1}>
        {useContext(DialogNotice)}
        {children}
      </div>
    </dialog>
  );
}
