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
    let holder = root.querySelector<HTMLElement>(':focus');
    let lastOutsideDialogs = holder;

    function rescue(): void {
      const isElsewhere = root?.ownerDocument.activeElement !== root?.ownerDocument.body;
      if (!holder || isUsable(holder) || (isElsewhere && !holder.matches(':focus'))) return;
      const sheets = root?.querySelectorAll<HTMLElement>('dialog[open] > .sheet-body') ?? [];
      const opener =
        lastOutsideDialogs && isUsable(lastOutsideDialogs) ? lastOutsideDialogs : undefined;
      (
        [...sheets].at(-1) ??
        opener ??
        root?.querySelector<HTMLElement>('.frame, .calm .primary')
      )?.focus({
        preventScroll: true,
      });
    }

    let nextCheck = 0;

    function onChange(): void {
      if (holder && isGone(holder)) rescue();
      // To ask whether it is hidden lays the page out, so that waits for the frame, which does too.
      cancelAnimationFrame(nextCheck);
      nextCheck = requestAnimationFrame(rescue);
    }

    function onFocusIn({ target }: Event): void {
      if (!(target instanceof HTMLElement)) return;
      holder = target;
      if (!target.closest('dialog')) lastOutsideDialogs = target;
    }

    function onFocusOut({ target }: Event): void {
      // Chrome also reports a removal this way, just before it happens.
      queueMicrotask(() => {
        if (holder === target && holder && isUsable(holder)) holder = null;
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
