import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { drafts } from '../../storage/records/device.ts';
import { readTable } from '../../storage/records/wordle.ts';
import type { Records } from '../../storage/store.ts';
import type { Row } from '../../wordle/evaluate.ts';
import { isOver, isUnderway, rowsOf, WORD_LENGTH } from '../../wordle/game.ts';
import { wordFrom } from '../../wordle/letters.ts';
import type { Environment } from '../environment.ts';
import type { Ledger } from '../ledger.ts';
import { perBoard } from '../per-board.ts';
import type { Settings } from '../settings.ts';
import type { Toast } from '../toast.ts';
import { type Board, createBoard } from './board.ts';
import { createInputQueue } from './input-queue.ts';
import { type Deed, loadMoves, type Moves } from './moves.ts';
import { createTimer, type Timer } from './timer.ts';

export type Wordle = Omit<Board, 'claim'> & {
  timer: Pick<Timer, 'seconds' | 'resume' | 'pause'>;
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
  newGame(): void;
  undo(): void;
};

/** To be made once the ledger is open. */
export function createWordle(
  environment: Environment,
  ledger: Ledger,
  settings: Settings,
  toast: Toast,
): Wordle {
  const board = createBoard(ledger, environment.clock);
  const timer = createTimer(ledger, board, environment);
  const input = createInputQueue(
    () => loadMoves(environment, ledger, board, timer),
    () => toast.show('The word list did not load. Reload to try again'),
  );
  const { mode, slot, number, game } = board;
  const refusals = signal(0);

  const rows = computed(() => (game.value ? rowsOf(game.value) : []));
  const over = computed(() => !!game.value && isOver(game.value));
  const isHard = computed(() =>
    over.value ? !!game.value?.hard : settings.hardMode.current.value && game.value?.hard !== false,
  );
  const draft = perBoard<{ letters: string }>(drafts, ledger, board);
  const letters = computed(() => (over.value ? '' : (draft.read()?.letters ?? '')));
  const left = computed(() =>
    mode.value === 'unlimited' ? readTable(ledger.records.value).left : undefined,
  );
  const position = computed(() =>
    [slot.value, number.value, rows.value.length, game.value?.revealed].join(),
  );
  const positionPlayedHere = signal('');

  /** Saves a change to the board, as one update, with the letters that it leaves in the row. */
  function act(lettersAfter: string, save: (alongside: Records) => void): void {
    batch(() => {
      save({ ...board.claim(), ...draft.entry({ letters: lettersAfter }) });
      positionPlayedHere.value = position.value;
    });
  }

  function edit(change: (typed: string) => string): void {
    input.inTurn(() => {
      const typed = change(letters.peek()).slice(0, WORD_LENGTH);
      if (over.peek() || typed === letters.peek()) return;
      act(typed, (alongside) => ledger.save({ ...alongside, ...timer.run().record }));
    });
  }

  function refuse(reason: string): void {
    toast.show(reason);
    refusals.value++;
  }

  function play(moves: Moves, deed: Deed, lettersAfter: string): void {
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
    const refusal = moves.referee.refusalOf(guess, rows.peek(), {
      length: WORD_LENGTH,
      hard: isHard.peek(),
      realWordsOnly: settings.realWordsOnly.current.peek(),
    });
    if (refusal) refuse(refusal);
    else play(moves, { action: 'guess', guess, row: rows.peek().length }, '');
  }

  function newGame(moves: Moves): void {
    const isFromDaily = mode.peek() === 'daily';
    if (isFromDaily) board.show('unlimited');
    // From Daily the player cannot see the game that a new one would forfeit.
    if (isFromDaily && isUnderway(game.peek())) {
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
        letters.value.length === WORD_LENGTH &&
        input.loaded.value?.referee.isWord(letters.value) === false,
    ),
    canUndo: computed(() => !!left.value),
    loadWords: input.load,
    show: (mode, day) => input.inTurn(() => board.show(mode, day)),
    type: (letter) => edit((typed) => typed + letter),
    erase: () => edit((typed) => typed.slice(0, -1)),
    paste(text) {
      const word = wordFrom(text);
      if (over.peek()) return;
      if (word && word.length <= WORD_LENGTH) edit(() => word);
      else refuse(`Paste one word of up to ${WORD_LENGTH} letters`);
    },
    submit: () => input.whenLoaded(submit),
    reveal: () => input.whenLoaded((moves) => play(moves, { action: 'reveal' }, letters.peek())),
    newGame: () => input.whenLoaded(newGame),
    undo: () => input.whenLoaded(undo),
    dispose() {
      timer.dispose();
      board.dispose();
    },
  };
}
