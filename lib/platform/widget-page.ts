import { signal } from '@preact/signals';
import type { Presence } from '../models/environment.ts';
import { watchVisibility } from './visibility.ts';

/** The address that leads others to this page, or '' if it has none. */
export function pageAddress(): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]');
  // A `srcdoc` frame has its parent's address as its base.
  const address = location.host ? location.href : document.baseURI;
  // Not the query, which may hold something private to the player.
  return canonical?.href ?? /^http[^?#]+/.exec(address)?.[0] ?? '';
}

/** Whether the page is visible, and whether the focus is within this part of it. */
export function watchPresenceOf(box: HTMLElement, until: AbortSignal): Presence {
  const isFocused = signal(box.matches(':focus-within'));
  const onFocus = ({ type, relatedTarget }: FocusEvent): void => {
    isFocused.value =
      type === 'focusin' || (relatedTarget instanceof Node && box.contains(relatedTarget));
  };
  box.addEventListener('focusin', onFocus, { signal: until });
  box.addEventListener('focusout', onFocus, { signal: until });
  return { isVisible: watchVisibility(until), isFocused };
}

/**
 * Stops each key that the game has taken, or that works a button or a dialog, from reaching the
 * host page's shortcuts. From outside a shadow root, the page could not tell those keys from its
 * own.
 */
export function keepUsedKeysIn(root: ShadowRoot): void {
  const held = new Set<string>();
  function onKey(event: Event): void {
    if (!(event instanceof KeyboardEvent && event.target instanceof Element)) return;
    const { type, key, code, target } = event;
    if (type === 'keydown') {
      const worksControl = target.closest(
        key === 'Enter' || key === ' ' ? 'dialog, button' : 'dialog',
      );
      if (event.defaultPrevented || worksControl) held.add(code);
      else held.delete(code);
    }
    if (held.has(code)) event.stopPropagation();
  }
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, onKey);
}
