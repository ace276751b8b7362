import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

type Touch = { id: number; button: HTMLElement | null };

/**
 * A browser makes no click of a touch that overlaps another, as two fast thumbs do. Those are
 * clicked here, in the order in which they began. Any other touch is left to the browser.
 */
function clickOverlappingTouches(root: HTMLElement, listening: AbortController): void {
  let touches: Touch[] = [];
  let isOverlapped = false;

  function onDown({ pointerType, pointerId: id, isPrimary, target }: PointerEvent): void {
    if (pointerType !== 'touch' || !(target instanceof Element)) return;
    // The primary touch is the first on the screen.
    isOverlapped = !isPrimary;
    const button = target.closest<HTMLElement>('button:not([data-own-pointer])');
    touches = [...(isPrimary ? [] : touches), { id, button }];
  }

  function onUp({ pointerId }: PointerEvent): void {
    const due = touches.splice(0, touches.findIndex(({ id }) => id === pointerId) + 1);
    if (isOverlapped) for (const { button } of due) button?.click();
  }

  function onCancel({ pointerId }: PointerEvent): void {
    touches = touches.filter(({ id }) => id !== pointerId);
  }

  root.addEventListener('pointerdown', onDown, listening);
  root.addEventListener('pointerup', onUp, listening);
  root.addEventListener('pointercancel', onCancel, listening);
  // Some browsers do click one of the two, which would then count twice.
  root.addEventListener(
    'touchend',
    (event) => isOverlapped && event.cancelable && event.preventDefault(),
    listening,
  );
}

/** When a double click's first half opens or closes a dialog, its second is aimed at nothing. */
function dropClicksAcrossDialogs(root: HTMLElement, { signal }: AbortController): void {
  let firstDialog: Element | undefined;
  function onClick(event: MouseEvent): void {
    const dialog = [...root.querySelectorAll('dialog[open]')].at(-1);
    if (event.detail <= 1) firstDialog = dialog;
    else if (dialog !== firstDialog) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  root.addEventListener('click', onClick, { signal, capture: true });
}

/** Makes each tap and click count once. */
export function PressGuard({ within }: { within: RefObject<HTMLElement | null> }): null {
  useLayoutEffect(() => {
    if (!within.current) return;
    const listening = new AbortController();
    clickOverlappingTouches(within.current, listening);
    dropClicksAcrossDialogs(within.current, listening);
    return () => listening.abort();
  }, [within]);
  return null;
}
