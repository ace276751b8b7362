import { computed, type ReadonlySignal } from '@preact/signals';
import { withLetter } from '../../../languages/keys.ts';
import type { AppModel } from '../../../models/app.ts';
import { createInputQueue } from '../../../models/input-queue.ts';
import { wordle } from '../index.ts';
import type { loadWordSource, WordSource } from '../rules/word-source.ts';
import type { Actions } from './actions.ts';
import type { Board } from './board.ts';
import { createState, type WordleOptions, type WordleState } from './state.ts';

export type Wordle = Omit<Board, 'claim'> &
  Omit<WordleState, 'board' | 'draft' | 'leftRound' | 'refuse' | 'saveChange' | 'setLetters'> &
  Omit<Actions, 'isWord'> & {
    options: WordleOptions;
    /** The row is full, and not in the dictionary. */
    isUnknownWord: ReadonlySignal<boolean>;
    canUndo: ReadonlySignal<boolean>;
    /** The word lists for the board's length have loaded, and all of the game's records. */
    hasWords: ReadonlySignal<boolean>;
    /** There are word lists for the board's length, which the review needs. */
    hasDictionary: ReadonlySignal<boolean>;
    loadWords(): void;
    type(letter: string): void;
    erase(): void;
    clear(): void;
  };

const importWords = async (...wanted: Parameters<typeof loadWordSource>): Promise<WordSource> =>
  (await import('../rules/word-source.ts')).loadWordSource(...wanted);

/** To be made once the board's records have been read. */
export function createWordle(
  app: AppModel,
  options: WordleOptions = {},
  loadWords = importWords,
): Wordle {
  const { loader } = app;
  const state = createState(app, options);
  const { board, timer, length, letters } = state;

  const input = computed(() => {
    const letterCount = length.value;
    return createInputQueue(async () => {
      const opening = Promise.all([app.recordStore.openGame(wordle), app.translation.loadRest()]);
      const [words, { createActions }] = await loader.load(() =>
        Promise.all([
          loadWords(state.language, letterCount, options.own),
          import('./actions.ts'),
          options.beforePlay?.(),
        ]),
      );
      await opening;
      return createActions(app, state, words, options.own?.moves);
    });
  });

  const queued = (name: keyof Omit<Actions, 'isWord' | 'paste'>) => (): void =>
    input.value.whenLoaded((actions) => actions[name]());

  const edit = (change: (typed: string) => string): void =>
    input.value.inTurn(() => state.setLetters(change(letters.peek())));

  return {
    ...board,
    ...state,
    options,
    hasWords: computed(() => !!input.value.loaded.value),
    hasDictionary: computed(() => state.language.listedLengths.includes(length.value)),
    isUnknownWord: computed(
      () =>
        letters.value.length === length.value &&
        input.value.loaded.value?.isWord(letters.value) === false,
    ),
    canUndo: computed(() => state.leftRound.value !== undefined),
    loadWords: () => input.value.load(),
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
    dispose() {
      timer.dispose();
      board.dispose();
    },
  };
}
