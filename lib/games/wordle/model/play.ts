import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Row } from '../../../guessing/evaluate.ts';
import { ENGLISH } from '../../../languages/english.ts';
import type { Language } from '../../../languages/language.ts';
import { wordFrom } from '../../../languages/pasted.ts';
import { hardModeMessages } from '../../../messages/en/hard-mode.ts';
import { wordleBoardMessages } from '../../../messages/en/wordle/board.ts';
import type { AppModel } from '../../../models/app.ts';
import { perBoard } from '../../../models/daily/per-board.ts';
import type { PlayedHere } from '../../../models/daily/played-here.ts';
import { trackPlayHere } from '../../../models/daily/played-here.ts';
import type { ChoicesOf } from '../../../models/settings.ts';
import { choiceOf, fixedAt } from '../../../models/settings.ts';
import type { Records } from '../../../storage/store.ts';
import { drafts } from '../records/device.ts';
import { readUnlimited } from '../records/games.ts';
import { WORDLE_SETTINGS } from '../records/settings.ts';
import { isOver, isUnderway, rowsOf, WORD_LENGTH } from '../rules/game.ts';
import type { Refusal } from '../rules/refusal.ts';
import { refusalOf } from '../rules/refusal.ts';
import type { WordSource } from '../rules/word-source.ts';
import type { PlayerAction } from './actions.ts';
import { createActions } from './actions.ts';
import { type Board, createBoard } from './board.ts';
import { createInputQueue } from './input-queue.ts';
import { createTimer, type Timer } from './timer.ts';

/** What a widget can change about the game. */
export type WordleOptions = {
  /** The word length, which the player then cannot choose. */
  length?: number;
  /** Hard mode is on, and the player cannot switch it off. */
  isAlwaysHard?: boolean;
  /** The length of the site's own words, which Daily then has too. */
  ownLength?: number;
  clue?: string;
  loadWords?(length: number): Promise<WordSource>;
};

export type Wordle = Omit<Board, 'claim'> & {
  options: WordleOptions;
  language: Language;
  settings: ChoicesOf<typeof WORDLE_SETTINGS>;
  timer: Pick<Timer, 'seconds' | 'resume' | 'pause'>;
  length: ReadonlySignal<number>;
  rows: ReadonlySignal<Row[]>;
  /** The half-typed word. */
  letters: ReadonlySignal<string>;
  isOver: ReadonlySignal<boolean>;
  isHard: ReadonlySignal<boolean>;
  /** The row is full, and not in the dictionary. */
  isUnknownWord: ReadonlySignal<boolean>;
  canUndo: ReadonlySignal<boolean>;
  /** Goes up at each refused guess. */
  refusals: ReadonlySignal<number>;
  wasPlayedHere: PlayedHere['wasPlayedHere'];
  /** The word lists for the board's length have loaded. */
  hasWords: ReadonlySignal<boolean>;
  loadWords(): void;
  type(letter: string): void;
  erase(): void;
  paste(text: string): void;
  submit(): void;
  reveal(): void;
  hint(): void;
  newGame(): void;
  undo(): void;
};

export const loadBuiltInWords = async (length: number): Promise<WordSource> =>
  (await import('../rules/word-source.ts')).loadWordSource(length);

function createWordleSettings(app: AppModel, options: WordleOptions): Wordle['settings'] {
  const { length, hardMode, realWordsOnly, strip, showTimer } = WORDLE_SETTINGS;
  return {
    length: options.length ? fixedAt(options.length) : choiceOf(app, length),
    hardMode: options.isAlwaysHard ? fixedAt(true) : choiceOf(app, hardMode),
    realWordsOnly: choiceOf(app, realWordsOnly),
    strip: choiceOf(app, strip),
    showTimer: choiceOf(app, showTimer),
  };
}

/** To be made once the game's records have been read. */
export function createWordle(app: AppModel, options: WordleOptions = {}): Wordle {
  const { recordStore, loader, toast } = app;
  const { loadWords = loadBuiltInWords } = options;
  const t = app.messages(wordleBoardMessages);
  const language = ENGLISH;
  const settings = createWordleSettings(app, options);
  const board = createBoard(app);
  const timer = createTimer(app, board);
  const { slot, number, game } = board;
  const length = computed(
    () =>
      (game.value ?? board.challenge.value)?.secret.length ??
      (slot.value === 'unlimited'
        ? settings.length.current.value
        : (options.ownLength ?? WORD_LENGTH)),
  );
  const actions = createActions(app, board, timer, length);
  const input = computed(() => {
    const letterCount = length.value;
    return createInputQueue(() => loader.load(() => loadWords(letterCount)));
  });
  const refusals = signal(0);

  const rows = computed(() => (game.value ? rowsOf(game.value) : []));
  const over = computed(() => !!game.value && isOver(game.value));
  const isHard = computed(() =>
    over.value
      ? !!game.value?.hard
      : settings.hardMode.current.value && (rows.value.length === 0 || !!game.value?.hard),
  );
  const draft = perBoard<{ letters: string }>(drafts, recordStore, board);
  const letters = computed(() =>
    over.value ? '' : (draft.read()?.letters ?? '').slice(0, length.value),
  );
  const left = computed(() =>
    slot.value === 'unlimited' ? readUnlimited(recordStore.records.value).left : undefined,
  );
  const { wasPlayedHere, playHere } = trackPlayHere(() => [
    board.id.value,
    rows.value.length,
    game.value?.revealed,
  ]);

  /** Saves a change to the board, with the letters that it leaves in the row. */
  function act(lettersAfter: string, save: (alongside: Records) => void): void {
    playHere(() => save({ ...board.claim(), ...draft.entry({ letters: lettersAfter }) }));
  }

  function edit(change: (typed: string) => string): void {
    input.value.inTurn(() => {
      const typed = change(letters.peek()).slice(0, length.value);
      if (over.peek() || typed === letters.peek()) return;
      act(typed, (alongside) => recordStore.save({ ...alongside, ...timer.run().record }));
    });
  }

  function refuse(reason: string): void {
    toast.show(reason);
    refusals.value++;
  }

  function play(words: WordSource, action: PlayerAction, lettersAfter: string): void {
    toast.clear();
    act(lettersAfter, (alongside) => actions.play(action, isHard.peek(), words, alongside));
  }

  function undo(): void {
    const round = left.peek()?.round;
    if (round === undefined) return;
    actions.undo(draft.entry({ letters: draft.read(round)?.letters ?? '' }, number.peek() + 1));
  }

  function explain(refusal: Refusal, guess: string): string {
    if (refusal === 'too-short') return t.tooShort;
    if (refusal === 'not-a-word') return t.notAWord(language.display(guess));
    return app.messages(hardModeMessages).ignoredClue(refusal, language.display(refusal.letter));
  }

  function submit(words: WordSource): void {
    if (over.peek()) return;
    const guess = letters.peek();
    const rules = {
      length: length.value,
      hard: isHard.peek(),
      realWordsOnly: settings.realWordsOnly.current.peek(),
    };
    // A challenge's word need not be in the dictionary.
    const isWord = words.isWord(guess) || guess === board.challenge.peek()?.secret;
    const refusal = refusalOf(guess, rows.peek(), rules, isWord);
    if (refusal) refuse(explain(refusal, guess));
    else play(words, { action: 'guess', guess, row: rows.peek().length }, '');
  }

  function newGame(): void {
    const isFromElsewhere = slot.peek() !== 'unlimited';
    if (isFromElsewhere) board.show('unlimited');
    // From another board, the player cannot see the game that a new one would forfeit.
    if (isFromElsewhere && isUnderway(game.peek())) {
      toast.show(t.backToUnfinished);
      return;
    }
    toast.clear();
    actions.newGame();
  }

  return {
    ...board,
    options,
    language,
    settings,
    timer,
    rows,
    letters,
    isOver: over,
    isHard,
    refusals,
    wasPlayedHere,
    hasWords: computed(() => !!input.value.loaded.value),
    isUnknownWord: computed(
      () =>
        letters.value.length === length.value &&
        input.value.loaded.value?.isWord(letters.value) === false,
    ),
    canUndo: computed(() => !!left.value),
    length,
    loadWords: () => input.value.load(),
    show: (mode, day) => input.value.inTurn(() => board.show(mode, day)),
    type: (letter) => edit((typed) => typed + letter),
    erase: () => edit((typed) => typed.slice(0, -1)),
    paste(text) {
      const word = wordFrom(language, text);
      if (over.peek()) return;
      if (word && word.length <= length.value) edit(() => word);
      else refuse(t.badPaste(length.value));
    },
    submit() {
      loader.retry();
      input.value.whenLoaded(submit);
    },
    reveal: () =>
      input.value.whenLoaded((words) => play(words, { action: 'reveal' }, letters.peek())),
    hint: () =>
      input.value.whenLoaded((words) =>
        play(words, { action: 'hint', step: game.peek()?.hints.length ?? 0 }, letters.peek()),
      ),
    newGame: () => input.value.whenLoaded(newGame),
    undo: () => input.value.whenLoaded(undo),
    dispose() {
      timer.dispose();
      board.dispose();
    },
  };
}
