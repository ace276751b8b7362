import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { letterFrom } from '../../lib/wordle/letters.ts';
import { useApp } from '../shared/context.ts';

const isWithin = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => node instanceof Element && node.matches(selector));

/** Plays the game from the keyboard and the clipboard while `board` is on screen. */
export function useKeys(
  wordle: Wordle,
  board: RefObject<HTMLElement | null>,
  onEnter: () => void,
): void {
  const { keys } = useApp().host;

  // A layout effect: a key pressed in the board's first frame must count.
  useLayoutEffect(() => {
    const isForGame = (event: Event): boolean =>
      !event.defaultPrevented &&
      !isWithin(event, 'input, textarea, select, [contenteditable]') &&
      !board.current?.closest('.tilebreak')?.querySelector('dialog[open]');

    function take(event: Event, action: () => void): void {
      event.preventDefault();
      // Off any button, so that the Enter that follows checks the word.
      board.current?.focus({ preventScroll: true });
      // When zoomed in, or scrolled down to the help, the row may be out of sight.
      board.current?.querySelector('[current]')?.scrollIntoView({ block: 'nearest' });
      action();
    }

    function onKey(event: KeyboardEvent): void {
      if (!isForGame(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.isComposing) return;
      const letter = letterFrom(event.key);
      if (letter) take(event, () => wordle.type(letter));
      else if (event.key === 'Backspace' || event.key === 'Delete') take(event, wordle.erase);
      else if (event.key === 'Enter' && !isWithin(event, 'button, a')) {
        take(event, () => event.repeat || onEnter());
      } else wordle.timer.resume();
    }

    function onPaste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData('text');
      if (text && isForGame(event)) take(event, () => wordle.paste(text));
    }

    keys.addEventListener('keydown', onKey);
    keys.addEventListener('paste', onPaste);
    keys.addEventListener('click', wordle.timer.resume);
    return () => {
      keys.removeEventListener('keydown', onKey);
      keys.removeEventListener('paste', onPaste);
      keys.removeEventListener('click', wordle.timer.resume);
    };
  }, [keys, wordle, board, onEnter]);
}
