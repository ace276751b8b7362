import { createKeyQueue, ERASE_WORD, type KeyQueue, type Press } from '../models/keys.ts';
import { systemClock } from './clock.ts';

const FIELDS = 'input, textarea, select, [contenteditable]';

const isWithin = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => node instanceof Element && node.matches(selector));

function pressOf(event: KeyboardEvent): Extract<Press, { key: string }> | undefined {
  const { key, code, repeat } = event;
  if (event.isComposing) return;
  // AltGr, and Option on a Mac, type letters such as ß and ñ.
  const isTypedWithAlt = event.altKey && /^[À-ž]$/.test(key);
  if ((event.ctrlKey || event.metaKey || event.altKey) && !isTypedWithAlt)
    return key === 'Backspace' ? { key: ERASE_WORD, code, repeat } : undefined;
  const worksControl = (key === 'Enter' || key === ' ') && isWithin(event, 'button, a, summary');
  return worksControl ? undefined : { key, code, repeat };
}

/** Listens in the whole page, or in a widget's box. */
export function createKeyInput(scope: Document | HTMLElement, signal?: AbortSignal): KeyQueue {
  const queue = createKeyQueue(systemClock);
  let followsDeadKey = false;

  function offer(event: Event, press: Press | undefined): void {
    const isElsewhere = isWithin(event, FIELDS) || scope.querySelector('dialog[open]');
    if (!press || event.defaultPrevented || isElsewhere) return;
    if (queue.press(press)) event.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const press = pressOf(event);
    offer(event, press && { ...press, followsDeadKey });
    if (event.key !== 'Shift') followsDeadKey = event.key === 'Dead';
  }

  function onPaste(event: ClipboardEvent): void {
    // Firefox sends a paste to the page's body, whatever has the focus.
    if (scope instanceof HTMLElement && !scope.matches(':focus-within')) return;
    const pasted = event.clipboardData?.getData('text');
    offer(event, pasted ? { pasted } : undefined);
    if (event.defaultPrevented) event.stopPropagation();
  }

  const keys: GlobalEventHandlers = scope;
  keys.addEventListener('keydown', onKeyDown, { signal });
  document.addEventListener('paste', onPaste, { signal, capture: true });
  addEventListener('focus', queue.lookForOthers, { signal });
  addEventListener('pagehide', queue.leave, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && queue.resume(), { signal });
  signal?.addEventListener('abort', queue.leave);
  return queue;
}
