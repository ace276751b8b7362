import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { letterOfKey } from '../../lib/languages/keys.ts';
import type { Language } from '../../lib/languages/language.ts';
import { ERASE_WORD, type Press } from '../../lib/models/keys.ts';
import { useApp } from './context.ts';

export type Bindings = {
  language: Language;
  /** A selector of the part of the board that shows what is typed. */
  typedInto: string;
  type(letter: string): void;
  erase(): void;
  clear(): void;
  /** Not called for a key that is held down. */
  enter(): void;
  paste(text: string): void;
  /** Other keys that the game takes just now. */
  more?: Partial<Record<string, () => void>>;
  /** Any other key, or a click. */
  onOtherInput?(): void;
};

function actionFor(press: Press, bindings: Bindings): (() => void) | undefined {
  const { language, type, erase, clear, enter, paste, more } = bindings;
  if ('pasted' in press) return () => paste(press.pasted);
  const letter = letterOfKey(language, press);
  if (letter) return () => type(letter);
  const Enter = (): unknown => press.repeat || enter();
  return { Backspace: erase, Delete: erase, [ERASE_WORD]: clear, Enter, ...more }[press.key];
}

/** Plays a game from the keyboard and the clipboard while `board` is on screen. */
export function useKeys(board: RefObject<HTMLElement | null>, bindings: Bindings): void {
  const { host, recordStore } = useApp();
  const isCurrent = recordStore.isCurrent.value;

  // A layout effect: a key pressed in the board's first frame must count.
  useLayoutEffect(() => {
    // With nothing listening, keys wait for the board that another page has left.
    if (!isCurrent) return;
    const { typedInto, onOtherInput } = bindings;
    const listening = new AbortController();
    board.current?.addEventListener('click', () => onOtherInput?.(), listening);
    const stop = host.keys.listen((press) => {
      const action = actionFor(press, bindings);
      if (action) {
        // Off any button, so that the Enter that follows submits the word.
        board.current?.focus({ preventScroll: true });
        // When zoomed in, or scrolled down to the help, the word may be out of sight.
        board.current?.querySelector(typedInto)?.scrollIntoView({ block: 'nearest' });
      }
      (action ?? onOtherInput)?.();
      return !!action;
    });
    return () => {
      stop();
      listening.abort();
    };
  });
}
