import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Row } from '../../../guessing/evaluate.ts';
import { ENGLISH } from '../../../languages/english.ts';
import type { Language } from '../../../languages/language.ts';
import type { AppModel } from '../../../models/app.ts';
import { type PerBoard, perBoard } from '../../../models/daily/per-board.ts';
import { type PlayedHere, trackPlayHere } from '../../../models/daily/played-here.ts';
import { type ChoicesOf, choiceOf, fixedAt } from '../../../models/settings.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import type { Records } from '../../../storage/store.ts';
import { readUnlimited } from '../records/games.ts';
import { kindsOf, type WordleKinds } from '../records/kinds.ts';
import type { WordleMove } from '../records/moves.ts';
import { WORDLE_SETTINGS } from '../records/settings.ts';
import { isOver, rowsOf, WORD_LENGTH } from '../rules/game.ts';
import type { OwnWords } from '../rules/own-words.ts';
import { type Board, createBoard } from './board.ts';
import type { Correction } from './own-words.ts';
import { createTimer, type Timer } from './timer.ts';

/** What a widget can change about the game. */
export type WordleOptions = {
  /** The language of the words. */
  language?: Language;
  /** The word length, which the player then cannot choose. */
  length?: number;
  /** Hard mode is on, and the player cannot switch it off. */
  isAlwaysHard?: boolean;
  /** A site's own words, and where the games on them are kept. */
  own?: OwnWords & {
    kinds: WordleKinds;
    moves: MoveKind<WordleMove>;
    correction: Signal<Correction | undefined>;
  };
  /** More to load with the words, before any guess is played. */
  beforePlay?(): Promise<void>;
};

/** The game on screen, as the records and the settings give it. */
export type WordleState = {
  kinds: WordleKinds;
  board: Board;
  timer: Timer;
  language: Language;
  settings: Omit<ChoicesOf<typeof WORDLE_SETTINGS>, 'language'>;
  length: ReadonlySignal<number>;
  rows: ReadonlySignal<Row[]>;
  /** The half-typed word. */
  letters: ReadonlySignal<string>;
  draft: PerBoard<{ letters: string }>;
  isOver: ReadonlySignal<boolean>;
  isHard: ReadonlySignal<boolean>;
  /** The Unlimited round that "Undo" would bring back. */
  leftRound: ReadonlySignal<number | undefined>;
  /** Goes up at each refused guess. */
  refusals: ReadonlySignal<number>;
  wasPlayedHere: PlayedHere['wasPlayedHere'];
  refuse(reason: string): void;
  /** Puts these letters in the row, as many as fit. */
  setLetters(letters: string): void;
  /** Saves a change to the board, with the letters that it leaves in the row. */
  saveChange(lettersAfter: string, save: (alongside: Records) => void): void;
};

function createSettings(app: AppModel, options: WordleOptions): WordleState['settings'] {
  const { length, hardMode, realWordsOnly, strip, showTimer } = WORDLE_SETTINGS;
  const fixedLength =
    options.length ?? (options.language?.listedLengths.length === 1 && WORD_LENGTH);
  return {
    length: fixedLength ? fixedAt(fixedLength) : choiceOf(app, length),
    hardMode: options.isAlwaysHard ? fixedAt(true) : choiceOf(app, hardMode),
    realWordsOnly: choiceOf(app, realWordsOnly),
    strip: choiceOf(app, strip),
    showTimer: choiceOf(app, showTimer),
  };
}

export function createState(app: AppModel, options: WordleOptions): WordleState {
  const { recordStore } = app;
  const settings = createSettings(app, options);
  const { own, language = ENGLISH } = options;
  const kinds = own?.kinds ?? kindsOf(language.tag);
  const board = createBoard(app, kinds);
  const { slot, game } = board;
  const length = computed(
    () =>
      (game.value ?? board.challenge.value)?.secret.length ??
      (slot.value === 'unlimited'
        ? settings.length.current.value
        : (own?.wordOn(board.day.value).length ?? WORD_LENGTH)),
  );
  const rows = computed(() => (game.value ? rowsOf(game.value) : []));
  const over = computed(() => !!game.value && isOver(game.value));
  const draft = perBoard<{ letters: string }>(kinds.drafts, recordStore, board);
  const refusals = signal(0);
  const { wasPlayedHere, playHere } = trackPlayHere(() => [
    board.id.value,
    rows.value.length,
    game.value?.revealed,
  ]);

  const timer = createTimer(app, board, kinds);
  const letters = computed(() =>
    over.value ? '' : (draft.read()?.letters ?? '').slice(0, length.value),
  );
  const saveChange: WordleState['saveChange'] = (lettersAfter, save) =>
    playHere(() => save({ ...board.claim(), ...draft.entry({ letters: lettersAfter }) }));

  return {
    kinds,
    board,
    timer,
    language,
    settings,
    length,
    rows,
    letters,
    draft,
    isOver: over,
    isHard: computed(() =>
      over.value
        ? !!game.value?.hard
        : settings.hardMode.current.value && (rows.value.length === 0 || !!game.value?.hard),
    ),
    leftRound: computed(() =>
      slot.value === 'unlimited'
        ? readUnlimited(kinds, recordStore.records.value).left?.round
        : undefined,
    ),
    refusals,
    wasPlayedHere,
    refuse(reason) {
      app.toast.show(reason);
      refusals.value++;
    },
    setLetters(wanted) {
      const typed = wanted.slice(0, length.peek());
      if (over.peek() || typed === letters.peek()) return;
      saveChange(typed, (alongside) => recordStore.save({ ...alongside, ...timer.run().record }));
    },
    saveChange,
  };
}
