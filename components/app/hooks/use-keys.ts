import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ERASE_WORD, type Press } from '../../../lib/models/keys.ts';
import { letterOfKey } from '../../../lib/words/languages/keys.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { useApp } from '../context.ts';

export type Bindings = {
  /** Identifies this board among those of its game. */
  board: string;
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
  /** Runs an action after the input that is still waiting, in a game where it may have to. */
  inTurn?(action: () => void): void;
  /** Forgets that input. */
  dropInput?(): void;
  /** Whether input would have to wait just now. */
  isLoading?(): boolean;
};

function actionFor(press: Press, bindings: Bindings): (() => void) | undefined {
  const { language, type, erase, clear, enter, paste, more } = bindings;
  if ('pasted' in press) return () => paste(press.pasted);
  if ('tapped' in press)
    return { Backspace: erase, Enter: enter }[press.tapped] ?? (() => type(press.tapped));
  const letter = letterOfKey(language, press);
  if (letter) return () => type(letter);
  const Enter = (): unknown => press.repeat || enter();
  return { Backspace: erase, Delete: erase, [ERASE_WORD]: clear, Enter, ...more }[press.key];
}

/** Keys that had to wait may be played while the player types elsewhere on a host's page. */
function isFocusOutsideWidget(board: HTMLElement | null): boolean {
  const root = board?.getRootNode();
  return root instanceof ShadowRoot && !root.activeElement;
}

/** Plays a game from the keyboard and the clipboard while `board` is on screen. */
export function useKeys(board: RefObject<HTMLElement | null>, bindings: Bindings): void {
  const { host, game, recordStore } = useApp();
  const isCurrent = recordStore.isCurrent.value;

  // A layout effect: a key pressed in the board's first frame must count.
  useLayoutEffect(() => {
    const { typedInto, onOtherInput, inTurn, dropInput, isLoading } = bindings;
    const listening = new AbortController();
    board.current?.addEventListener('click', () => onOtherInput?.(), listening);
    function take(press: Press): boolean {
      const action = actionFor(press, bindings);
      if (action && !('tapped' in press) && !isFocusOutsideWidget(board.current)) {
        // Move the focus off any button, so that the Enter that follows submits the word.
        board.current?.focus({ preventScroll: true });
        // When zoomed in, or scrolled down to the help, the word may be out of sight.
        board.current?.querySelector(typedInto)?.scrollIntoView({ block: 'nearest' });
      }
      (action ?? onOtherInput)?.();
      return !!action;
    }
    const id = `${game.peek()?.id} ${bindings.board}`;
    const stop = host.keys.listen({
      board: id,
      isOutdated: !isCurrent,
      take,
      inTurn,
      dropInput,
      isLoading,
    });
    return () => {
      stop();
      listening.abort();
    };
  });
}

/** Rendered where there is no board and none is loading, so that typed keys are not queued for one. */
export function NoKeys(): null {
  const { keys } = useApp().host;
  useLayoutEffect(() => keys.listen({ take: () => false }), [keys]);
  return null;
}
