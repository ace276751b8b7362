import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Row } from '../../../guessing/evaluate.ts';
import { wordFrom } from '../../../languages/english.ts';
import { perBoard } from '../../../models/daily/per-board.ts';
import type { Environment } from '../../../models/environment.ts';
import type { RecordStore } from '../../../models/record-store.ts';
import type { Settings } from '../../../models/settings.ts';
import type { Toast } from '../../../models/toast.ts';
import { drafts } from '../../../storage/kinds/device.ts';
import type { Records } from '../../../storage/store.ts';
import { readUnlimited } from '../records/games.ts';
import { isOver, isUnderway, rowsOf, WORD_LENGTH } from '../rules/game.ts';
import type { Moves, PlayerAction } from './actions.ts';
import { type Board, createBoard } from './board.ts';
import { createInputQueue } from './input-queue.ts';
import { createTimer, type Timer } from './timer.ts';

export type Wordle = Omit<Board, 'claim'> & {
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
  /** This page has typed on the board, or made its latest move, since it came to be as it is. */
  wasPlayedHere: ReadonlySignal<boolean>;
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

/** To be made once the recordStore is open. */
export function createWordle(
  environment: Environment,
  recordStore: RecordStore,
  settings: Settings,
  toast: Toast,
): Wordle {
  const board = createBoard(recordStore, environment);
  const timer = createTimer(recordStore, board, environment);
  const { slot, number, game } = board;
  const length = computed(
    () =>
      (game.value ?? board.challenge.value)?.secret.length ??
      (slot.value === 'unlimited'
        ? settings.length.current.value
        : (environment.embed.ownLength ?? WORD_LENGTH)),
  );
  const input = computed(() => {
    const letterCount = length.value;
    return createInputQueue(async () =>
      (await environment.loader.load(() => import('./actions.ts'))).loadMoves(
        environment,
        recordStore,
        board,
        timer,
        letterCount,
      ),
    );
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
  const position = computed(() => [board.id.value, rows.value.length, game.value?.revealed].join());
  const positionPlayedHere = signal('');

  /** Saves a change to the board, as one update, with the letters that it leaves in the row. */
  function act(lettersAfter: string, save: (alongside: Records) => void): void {
    batch(() => {
      save({ ...board.claim(), ...draft.entry({ letters: lettersAfter }) });
      positionPlayedHere.value = position.value;
    });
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

  function play(moves: Moves, deed: PlayerAction, lettersAfter: string): void {
    toast.clear();
    act(lettersAfter, (alongside) => moves.play(deed, isHard.peek(), alongside));
  }

  function undo(moves: Moves): void {
    const round = left.peek()?.round;
    if (round === undefined) return;
    moves.undo(draft.entry({ letters: draft.read(round)?.letters ?? '' }, number.peek() + 1));
  }

  function submit(moves: Moves): void {
    if (over.peek()) return;
    const guess = letters.peek();
    const refusal = moves.wordSource.refusalOf(guess, rows.peek(), {
      length: length.value,
      hard: isHard.peek(),
      // A challenge's word need not be in the dictionary.
      realWordsOnly:
        settings.realWordsOnly.current.peek() && guess !== board.challenge.peek()?.secret,
    });
    if (refusal) refuse(refusal);
    else play(moves, { action: 'guess', guess, row: rows.peek().length }, '');
  }

  function newGame(moves: Moves): void {
    const isFromElsewhere = slot.peek() !== 'unlimited';
    if (isFromElsewhere) board.show('unlimited');
    // From another board, the player cannot see the game that a new one would forfeit.
    if (isFromElsewhere && isUnderway(game.peek())) {
      toast.show('Back to your unfinished game');
      return;
    }
    toast.clear();
    moves.newGame();
  }

  return {
    ...board,
    timer,
    rows,
    letters,
    isOver: over,
    isHard,
    refusals,
    wasPlayedHere: computed(() => position.value === positionPlayedHere.value),
    isUnknownWord: computed(
      () =>
        letters.value.length === length.value &&
        input.value.loaded.value?.wordSource.isWord(letters.value) === false,
    ),
    canUndo: computed(() => !!left.value),
    length,
    loadWords: () => input.value.load(),
    show: (mode, day) => input.value.inTurn(() => board.show(mode, day)),
    type: (letter) => edit((typed) => typed + letter),
    erase: () => edit((typed) => typed.slice(0, -1)),
    paste(text) {
      const word = wordFrom(text);
      if (over.peek()) return;
      if (word && word.length <= length.value) edit(() => word);
      else refuse(`Paste one word of up to ${length.value} letters`);
    },
    submit() {
      environment.loader.retry();
      input.value.whenLoaded(submit);
    },
    reveal: () =>
      input.value.whenLoaded((moves) => play(moves, { action: 'reveal' }, letters.peek())),
    hint: () =>
      input.value.whenLoaded((moves) =>
        play(moves, { action: 'hint', step: game.peek()?.hints.length ?? 0 }, letters.peek()),
      ),
    newGame: () => input.value.whenLoaded(newGame),
    undo: () => input.value.whenLoaded(undo),
    dispose() {
      timer.dispose();
      board.dispose();
    },
  };
}
