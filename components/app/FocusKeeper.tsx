import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const isGone = (element: Element): boolean => !element.isConnected || element.matches(':disabled');

const isUsable = (element: Element): boolean => !isGone(element) && element.checkVisibility();

/**
 * A control that removes or disables itself would drop the focus to the page, where a keyboard
 * loses its place and a widget hears no keys. It goes to the open dialog, or to what opened the
 * one that has gone, or to the board.
 */
export function FocusKeeper({ within }: { within: RefObject<HTMLElement | null> }): null {
  useLayoutEffect(() => {
    const root = within.current;
    if (!root) return;
    let focused = root.querySelector<HTMLElement>(':focus');
    let lastOutsideDialogs = focused;

    function restoreFocus(): void {
      const isElsewhere = root?.ownerDocument.activeElement !== root?.ownerDocument.body;
      if (!focused || isUsable(focused) || (isElsewhere && !focused.matches(':focus'))) return;
      const sheets = root?.querySelectorAll<HTMLElement>('dialog[open] > .sheet-body') ?? [];
      const opener =
        lastOutsideDialogs && isUsable(lastOutsideDialogs) ? lastOutsideDialogs : undefined;
      (
        [...sheets].at(-1) ??
        opener ??
        root?.querySelector<HTMLElement>('.frame, .no-game .primary')
      )?.focus({
        preventScroll: true,
      });
    }

    let nextCheck = 0;

    function onChange(): void {
      if (focused && isGone(focused)) restoreFocus();
      // checkVisibility() forces a layout, so the check for a hidden one waits for the next frame.
      cancelAnimationFrame(nextCheck);
      nextCheck = requestAnimationFrame(restoreFocus);
    }

    function onFocusIn({ target }: Event): void {
      if (!(target instanceof HTMLElement)) return;
      focused = target;
      if (!target.closest('dialog')) lastOutsideDialogs = target;
    }

    function onFocusOut({ target }: Event): void {
      // Chrome also reports a removal this way, just before it happens.
      queueMicrotask(() => {
        if (focused === target && focused && isUsable(focused)) focused = null;
      });
    }

    const listening = new AbortController();
    root.addEventListener('focusin', onFocusIn, listening);
    root.addEventListener('focusout', onFocusOut, listening);
    const observer = new MutationObserver(onChange);
    observer.observe(root, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled', 'hidden'],
    });
    return () => {
      listening.abort();
      observer.disconnect();
      cancelAnimationFrame(nextCheck);
    };
  }, [within]);
  return null;
}
