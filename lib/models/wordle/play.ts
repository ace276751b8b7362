import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { dayAt } from '../../calendar/day.ts';
import type { Play } from '../../storage/moves/move.ts';
import { drafts } from '../../storage/records/device.ts';
import { readTable } from '../../storage/records/wordle.ts';
import type { Records } from '../../storage/store.ts';
import type { Row } from '../../wordle/evaluate.ts';
import { isOver, isUnderway, rowsOf, WORD_LENGTH } from '../../wordle/game.ts';
import { wordFrom } from '../../wordle/letters.ts';
import type { Referee } from '../../wordle/referee.ts';
import type { Environment } from '../environment.ts';
import type { Ledger } from '../ledger.ts';
import type { Settings } from '../settings.ts';
import type { Toast } from '../toast.ts';
import { type Board, createBoard } from './board.ts';
import { createTimer, type Timer } from './timer.ts';
import { createWordSource } from './words.ts';

export type Wordle = Pick<Board, 'mode' | 'number' | 'game' | 'isUnfinished' | 'show'> & {
  timer: Pick<Timer, 'seconds' | 'resume'>;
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
  /** Goes up at each letter, guess and reveal made on this page. */
  playsHere: ReadonlySignal<number>;
  loadWords(): void;
  type(letter: string): void;
  erase(): void;
  paste(text: string): void;
  submit(): void;
  reveal(): void;
  newGame(): void;
  undo(): void;
  dispose(): void;
};

type Deed = { action: 'guess'; guess: string; row: number } | { action: 'reveal' };

/** To be made once the ledger is open. */
export function createWordle(
  environment: Environment,
  ledger: Ledger,
  settings: Settings,
  toast: Toast,
): Wordle {
  const { clock, random } = environment;
  const board = createBoard(ledger, clock);
  const timer = createTimer(ledger, board, environment);
  const words = createWordSource(environment.loadReferee, () =>
    toast.show('The word list did not load. Reload to try again'),
  );
  const { mode, number, game } = board;
  const refusals = signal(0);
  const playsHere = signal(0);

  const table = computed(() => readTable(ledger.records.value));
  const rows = computed(() => (game.value ? rowsOf(game.value) : []));
  const over = computed(() => !!game.value && isOver(game.value));
  const isHard = computed(() =>
    over.value ? !!game.value?.hard : settings.hardMode.current.value && game.value?.hard !== false,
  );
  const letters = computed(() => {
    const draft = drafts.read(ledger.records.value, mode.value);
    return draft?.board === number.value && !over.value ? draft.letters : '';
  });

  const draftOf = (typed: string): Records => ({
    ...board.claim(),
    ...drafts.entry({ board: number.peek(), letters: typed }, mode.peek()),
  });

  function edit(change: (typed: string) => string): void {
    words.inTurn(() => {
      const typed = change(letters.peek()).slice(0, WORD_LENGTH);
      if (over.peek() || typed === letters.peek()) return;
      batch(() => {
        playsHere.value++;
        ledger.save({ ...draftOf(typed), ...timer.run().record });
      });
    });
  }

  function refuse(reason: string): void {
    toast.show(reason);
    refusals.value++;
  }

  /** The game on the board, and the secret that it gets if this play is its first. */
  function aim(referee: Referee, begunOn: number): Pick<Play, 'target' | 'secret'> {
    const known = game.peek()?.secret;
    if (mode.peek() === 'daily') {
      const day = number.peek();
      const target = { mode: 'daily', day, begunOn, playedOn: dayAt(clock.now()) } as const;
      return { target, secret: known ?? referee.dailySecret(day) };
    }
    const { round, decks } = table.peek();
    const deck = decks[WORD_LENGTH] ?? { seed: Math.floor(random() * 2 ** 32), last: '' };
    const { seed, last } = known ? { ...deck, last: known } : referee.drawSecret(deck);
    return { target: { mode: 'unlimited', round, seed }, secret: last };
  }

  function play(referee: Referee, deed: Deed, lettersAfter: string): void {
    batch(() => {
      const { elapsed, begunOn, record } = timer.run();
      const move = { ...deed, ...aim(referee, begunOn), hard: isHard.peek(), elapsed };
      toast.clear();
      playsHere.value++;
      ledger.move((stamp) => ({ ...move, ...stamp }), { ...draftOf(lettersAfter), ...record });
    });
  }

  function submit(referee: Referee): void {
    if (over.peek()) return;
    const guess = letters.peek();
    const refusal = referee.refusalOf(guess, rows.peek(), {
      length: WORD_LENGTH,
      hard: isHard.peek(),
      realWordsOnly: settings.realWordsOnly.current.peek(),
    });
    if (refusal) refuse(refusal);
    else play(referee, { action: 'guess', guess, row: rows.peek().length }, '');
  }

  function newGame(): void {
    const isFromDaily = mode.peek() === 'daily';
    if (isFromDaily) board.show('unlimited');
    // From Daily the player cannot see the game that a new one would forfeit.
    if (isFromDaily && isUnderway(game.peek())) {
      toast.show('Back to your unfinished game');
      return;
    }
    toast.clear();
    const move = { action: 'new', round: number.peek(), elapsed: timer.run().elapsed } as const;
    ledger.move((stamp) => ({ ...move, ...stamp }));
  }

  return {
    mode,
    number,
    game,
    timer,
    rows,
    letters,
    isOver: over,
    isHard,
    refusals,
    playsHere,
    isUnknownWord: computed(
      () =>
        letters.value.length === WORD_LENGTH &&
        words.referee.value?.isWord(letters.value) === false,
    ),
    canUndo: computed(() => mode.value === 'unlimited' && !!table.value.left),
    isUnfinished: board.isUnfinished,
    loadWords: words.load,
    show: (mode, day) => words.inTurn(() => board.show(mode, day)),
    type: (letter) => edit((typed) => typed + letter),
    erase: () => edit((typed) => typed.slice(0, -1)),
    paste(text) {
      const word = wordFrom(text);
      if (over.peek()) return;
      if (word && word.length <= WORD_LENGTH) edit(() => word);
      else refuse(`Paste one word of up to ${WORD_LENGTH} letters`);
    },
    submit: () => words.withWords(submit),
    reveal: () => words.withWords((all) => play(all, { action: 'reveal' }, letters.peek())),
    newGame: () => words.inTurn(newGame),
    undo: () => ledger.move((stamp) => ({ ...stamp, action: 'undo', round: table.peek().round })),
    dispose() {
      timer.dispose();
      board.dispose();
    },
  };
}
