import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const isUsable = (element: Element): boolean =>
  element.isConnected && element.checkVisibility() && !element.matches(':disabled');

/**
 * A control that removes or disables itself would drop the focus to the page, where a keyboard
 * loses its place and a widget hears no keys. It goes to the open dialog or the board instead.
 */
export function FocusKeeper({ frame }: { frame: RefObject<HTMLElement | null> }): null {
  useLayoutEffect(() => {
    const root = frame.current?.closest('.tilebreak');
    if (!root) return;
    let holder = root.querySelector(':focus');

    function rescue(): void {
      const isElsewhere = root?.ownerDocument.activeElement !== root?.ownerDocument.body;
      if (!holder || isUsable(holder) || (isElsewhere && !holder.matches(':focus'))) return;
      const sheets = root?.querySelectorAll<HTMLElement>('dialog[open] > .sheet-body') ?? [];
      ([...sheets].at(-1) ?? frame.current)?.focus({ preventScroll: true });
    }

    function onFocusIn({ target }: Event): void {
      if (target instanceof Element) holder = target;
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
    const observer = new MutationObserver(rescue);
    observer.observe(root, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled', 'hidden'],
    });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [frame]);
  return null;
}
