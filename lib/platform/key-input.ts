import { ERASE_WORD, type KeyInput, type Press, type PressListener } from '../models/keys.ts';

const FIELDS = 'input, textarea, select, [contenteditable]';

const isWithin = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => node instanceof Element && node.matches(selector));

function pressOf(event: KeyboardEvent): Press | undefined {
  const { key, code, repeat } = event;
  if (event.isComposing) return;
  // AltGr, and Option on a Mac, type letters such as ß and ñ.
  const isTypedWithAlt = event.altKey && /^[À-ž]$/.test(key);
  if ((event.ctrlKey || event.metaKey || event.altKey) && !isTypedWithAlt)
    return key === 'Backspace' ? { key: ERASE_WORD, code, repeat } : undefined;
  const worksControl = (key === 'Enter' || key === ' ') && isWithin(event, 'button, a, summary');
  return worksControl ? undefined : { key, code, repeat };
}

/** Whether a press is one to keep for a board that is still loading. */
const isTyping = (press: Press): boolean =>
  'pasted' in press || /^(\p{L}|Enter|Backspace|EraseWord)$/u.test(press.key);

/** Listens in the whole page, or in a widget's box. */
export function createKeyInput(scope: Document | HTMLElement, signal?: AbortSignal): KeyInput {
  const held: Press[] = [];
  let followsDeadKey = false;
  let current: PressListener | undefined;

  function offer(event: Event, press: Press | undefined): void {
    const isElsewhere = isWithin(event, FIELDS) || scope.querySelector('dialog[open]');
    if (!press || event.defaultPrevented || isElsewhere) return;
    if (current ? current(press) : isTyping(press) && held.push(press)) event.preventDefault();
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

  return {
    listen(listener) {
      current = listener;
      for (const press of held.splice(0)) listener(press);
      return () => {
        if (current === listener) current = undefined;
      };
    },
  };
}
