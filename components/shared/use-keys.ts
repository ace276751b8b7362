import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Language } from '../../lib/languages/language.ts';
import { useApp } from './context.ts';

export type Bindings = {
  language: Language;
  /** A selector of the part of the board that shows what is typed. */
  typedInto: string;
  type(letter: string): void;
  erase(): void;
  /** Not called for a key that is held down. */
  enter(): void;
  /** Other keys that the game takes just now. */
  more?: Partial<Record<string, () => void>>;
  paste?(text: string): void;
  /** Any other key, or a click. */
  onOtherInput?(): void;
};

const isWithin = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => node instanceof Element && node.matches(selector));

/** Plays a game from the keyboard and the clipboard while `board` is on screen. */
export function useKeys(board: RefObject<HTMLElement | null>, bindings: Bindings): void {
  const { keys } = useApp().host;

  // A layout effect: a key pressed in the board's first frame must count.
  useLayoutEffect(() => {
    const { language, typedInto, type, erase, enter, more, paste, onOtherInput } = bindings;
    const isForGame = (event: Event): boolean =>
      !event.defaultPrevented &&
      !isWithin(event, 'input, textarea, select, [contenteditable]') &&
      !board.current?.closest('.tilebreak')?.querySelector('dialog[open]');

    function take(event: Event, action: () => void): void {
      event.preventDefault();
      // Off any button, so that the Enter that follows submits the word.
      board.current?.focus({ preventScroll: true });
      // When zoomed in, or scrolled down to the help, the word may be out of sight.
      board.current?.querySelector(typedInto)?.scrollIntoView({ block: 'nearest' });
      action();
    }

    function onKey(event: KeyboardEvent): void {
      const { key } = event;
      if (!isForGame(event) || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
        return;
      const letter = language.letterFrom(key);
      const worksControl = (key === 'Enter' || key === ' ') && isWithin(event, 'button, a');
      const action = letter
        ? () => type(letter)
        : { Backspace: erase, Delete: erase, Enter: () => event.repeat || enter(), ...more }[key];
      if (action && !worksControl) take(event, action);
      else onOtherInput?.();
    }

    function onPaste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData('text');
      if (text && paste && isForGame(event)) take(event, () => paste(text));
    }

    const listening = new AbortController();
    keys.addEventListener('keydown', onKey, listening);
    keys.addEventListener('paste', onPaste, listening);
    keys.addEventListener('click', () => onOtherInput?.(), listening);
    return () => listening.abort();
  });
}
