import { computed, type ReadonlySignal } from '@preact/signals';
import type { AppModel } from '../../models/app.ts';
import { createInputQueue } from '../../models/input-queue.ts';
import { withLetter } from '../../words/languages/keys.ts';
import type { Actions } from './actions.ts';
import type { Board } from './board.ts';
import type { PlayState } from './state.ts';

/** A guessing game on a page: its state and its actions. */
export type Play = Omit<Board, 'claim'> &
  Omit<
    PlayState,
    | 'board'
    | 'held'
    | 'heldEntryAfterUndo'
    | 'draft'
    | 'leftRound'
    | 'refuse'
    | 'playHere'
    | 'entriesWith'
    | 'setLetters'
  > &
  Omit<Actions, 'isWord'> & {
    /** The row is full, and not in the dictionary. */
    isUnknownWord: ReadonlySignal<boolean>;
    canUndo: ReadonlySignal<boolean>;
    /** The word lists for the board's length have loaded. */
    hasWords: ReadonlySignal<boolean>;
    /** There are word lists for the board's length, which the review needs. */
    hasDictionary: ReadonlySignal<boolean>;
    loadWords(): void;
    /** Runs an action now, or after the input that is waiting for the words. */
    inTurn(action: () => void): void;
    dropInput(): void;
    type(letter: string): void;
    erase(): void;
    clear(): void;
  };

/**
 * To be made once the board's records have been read.
 *
 * @param loadActions Loads the words of a length, and gives the actions on them.
 */
export function createPlay<State extends PlayState>(
  app: AppModel,
  state: State,
  loadActions: (length: number) => Promise<Actions>,
): Play & State {
  const { loader } = app;
  const { board, length, letters } = state;

  const input = computed(() => {
    const letterCount = length.value;
    return createInputQueue(() => loader.load(() => loadActions(letterCount)));
  });

  const queued = (name: keyof Omit<Actions, 'isWord' | 'paste'>) => (): void =>
    input.value.whenLoaded((actions) => actions[name]());

  const edit = (change: (typed: string) => string): void =>
    input.value.inTurn(() => state.setLetters(change(letters.peek())));

  return {
    ...board,
    ...state,
    hasWords: computed(() => !!input.value.loaded.value),
    hasDictionary: computed(() => state.language.listedLengths.includes(length.value)),
    isUnknownWord: computed(
      () =>
        letters.value.length === length.value &&
        input.value.loaded.value?.isWord(letters.value) === false,
    ),
    canUndo: computed(() => state.leftRound.value !== undefined),
    loadWords: () => input.value.load(),
    inTurn: (action) => input.value.inTurn(action),
    dropInput: () => input.value.drop(),
    show: (mode, day) => input.value.inTurn(() => board.show(mode, day)),
    type: (letter) => edit((typed) => withLetter(state.language, typed, letter)),
    erase: () => edit((typed) => typed.slice(0, -1)),
    clear: () => edit(() => ''),
    paste: (text) => input.value.whenLoaded((actions) => actions.paste(text)),
    replay: queued('replay'),
    submit() {
      loader.retry();
      queued('submit')();
    },
    reveal: queued('reveal'),
    hint: queued('hint'),
    newGame: queued('newGame'),
    undo: queued('undo'),
  };
}
