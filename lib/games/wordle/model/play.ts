import { computed, type ReadonlySignal } from '@preact/signals';
import { wordFrom } from '../../../languages/pasted.ts';
import { wordleBoardMessages } from '../../../messages/en/wordle/board.ts';
import type { AppModel } from '../../../models/app.ts';
import type { OwnWords } from '../rules/own-words.ts';
import type { WordSource } from '../rules/word-source.ts';
import type { Actions } from './actions.ts';
import type { Board } from './board.ts';
import { createInputQueue } from './input-queue.ts';
import { createState, type WordleOptions, type WordleState } from './state.ts';

export type Wordle = Omit<Board, 'claim'> &
  Omit<WordleState, 'board' | 'draft' | 'leftRound' | 'refuse' | 'saveChange'> &
  Omit<Actions, 'isWord'> & {
    options: WordleOptions;
    /** The row is full, and not in the dictionary. */
    isUnknownWord: ReadonlySignal<boolean>;
    canUndo: ReadonlySignal<boolean>;
    /** The word lists for the board's length have loaded. */
    hasWords: ReadonlySignal<boolean>;
    loadWords(): void;
    type(letter: string): void;
    erase(): void;
    clear(): void;
    paste(text: string): void;
  };

const importWords = async (length: number, own?: OwnWords): Promise<WordSource> =>
  (await import('../rules/word-source.ts')).loadWordSource(length, own);

/** To be made once the game's records have been read. */
export function createWordle(
  app: AppModel,
  options: WordleOptions = {},
  loadWords = importWords,
): Wordle {
  const { recordStore, loader } = app;
  const state = createState(app, options);
  const { board, timer, length, letters } = state;

  const input = computed(() => {
    const letterCount = length.value;
    return createInputQueue(async () => {
      const [words, { createActions }] = await loader.load(() =>
        Promise.all([loadWords(letterCount, options.ownWords), import('./actions.ts')]),
      );
      return createActions(app, state, words);
    });
  });

  const queued = (name: keyof Omit<Actions, 'isWord'>) => (): void =>
    input.value.whenLoaded((actions) => actions[name]());

  function edit(change: (typed: string) => string): void {
    input.value.inTurn(() => {
      const typed = change(letters.peek()).slice(0, length.value);
      if (state.isOver.peek() || typed === letters.peek()) return;
      state.saveChange(typed, (alongside) =>
        recordStore.save({ ...alongside, ...timer.run().record }),
      );
    });
  }

  return {
    ...board,
    ...state,
    options,
    hasWords: computed(() => !!input.value.loaded.value),
    isUnknownWord: computed(
      () =>
        letters.value.length === length.value &&
        input.value.loaded.value?.isWord(letters.value) === false,
    ),
    canUndo: computed(() => state.leftRound.value !== undefined),
    loadWords: () => input.value.load(),
    show: (mode, day) => input.value.inTurn(() => board.show(mode, day)),
    type: (letter) => edit((typed) => typed + letter),
    erase: () => edit((typed) => typed.slice(0, -1)),
    clear: () => edit(() => ''),
    paste(text) {
      const word = wordFrom(state.language, text);
      if (state.isOver.peek()) return;
      if (word && word.length <= length.value) edit(() => word);
      else state.refuse(app.messages(wordleBoardMessages).badPaste(length.value));
    },
    submit() {
      loader.retry();
      queued('submit')();
    },
    reveal: queued('reveal'),
    hint: queued('hint'),
    newGame: queued('newGame'),
    undo: queued('undo'),
    dispose() {
      timer.dispose();
      board.dispose();
    },
  };
}
