import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { AppModel } from '../../models/app.ts';
import { type PerBoard, perBoard } from '../../models/daily/per-board.ts';
import { type PlayedHere, trackPlayHere } from '../../models/daily/played-here.ts';
import { type HeldSettings, holdSettings } from '../../models/held-settings.ts';
import { type ChoicesOf, choiceOf } from '../../models/settings.ts';
import type { Records } from '../../storage/store.ts';
import type { Language } from '../../words/languages/language.ts';
import type { Row } from '../evaluate.ts';
import { boardsOf, isOver, lengthOf, WORD_LENGTH } from '../game.ts';
import { GUESSING_SETTINGS } from '../records/settings.ts';
import { readUnlimited } from '../records/unlimited.ts';
import { editText } from '../wording.ts';
import { type Board, type BoardRules, createBoard } from './board.ts';
import { createTimer, type Timer } from './timer.ts';

/** What a guessing game decides about its play. */
export type PlayRules = BoardRules & {
  gameId: string;
  /** The settings that decide which game is on the board. */
  screen: HeldSettings;
  language: Language;
  /** How many secrets a game has. */
  boardCount: number;
  /** The length of the words that an empty board will get, if it is not the usual one. */
  lengthToCome?(board: Board): number | undefined;
};

/** The game on screen, as the records and the settings give it. */
export type PlayState = Pick<PlayRules, 'kinds' | 'language' | 'boardCount'> & {
  board: Board;
  timer: Timer;
  /** The rules of the game on the board. */
  held: HeldSettings;
  settings: Omit<ChoicesOf<typeof GUESSING_SETTINGS>, 'language'>;
  length: ReadonlySignal<number>;
  /** The number of guesses made. */
  used: ReadonlySignal<number>;
  /** The rows of each secret. */
  boards: ReadonlySignal<Row[][]>;
  /** The half-typed word. */
  letters: ReadonlySignal<string>;
  draft: PerBoard<{ letters: string }>;
  isOver: ReadonlySignal<boolean>;
  /** The Unlimited round that "Undo" would bring back. */
  leftRound: ReadonlySignal<number | undefined>;
  /** The record that keeps a round's settings when "Undo" gives it a new number. */
  heldEntryAfterUndo(left: number, round: number): Records;
  /** Goes up at each refused guess. */
  refusals: ReadonlySignal<number>;
  wasPlayedHere: PlayedHere['wasPlayedHere'];
  refuse(reason: string): void;
  /** Puts these letters in the row, as many as fit. */
  setLetters(letters: string): void;
  playHere: PlayedHere['playHere'];
  /** The records that go with any change to the board, which leaves these letters in the row. */
  entriesWith(letters: string): Records;
  dispose(): void;
};

export function createState(app: AppModel, rules: PlayRules): PlayState {
  const { recordStore } = app;
  const { kinds, language, boardCount, gameId, screen } = rules;
  const { realWordsOnly, strip, showTimer } = GUESSING_SETTINGS;
  const board = createBoard(app, rules);
  const { slot, game } = board;
  const length = computed(() => {
    const secret = (game.value ?? board.challenge.value)?.secret;
    return secret ? lengthOf(secret) : (rules.lengthToCome?.(board) ?? WORD_LENGTH);
  });
  const used = computed(() => game.value?.guesses.length ?? 0);
  const over = computed(() => !!game.value && isOver(game.value));
  const draft = perBoard<{ letters: string }>(kinds.drafts, recordStore, board.place);
  const refusals = signal(0);
  const { wasPlayedHere, playHere } = trackPlayHere(() => [
    board.id.value,
    used.value,
    game.value?.revealed,
  ]);

  const timer = createTimer(app, board, kinds);
  const letters = computed(() =>
    over.value ? '' : (draft.read()?.letters ?? '').slice(0, length.value),
  );
  const isInPlay = computed(() => (game.value ? !over.value : !!draft.read()?.letters));
  const scopeOf = (number: number): string => `${language.tag} ${board.place.slot.value} ${number}`;
  const held = holdSettings(
    app,
    gameId,
    () => scopeOf(board.number.value),
    () => isInPlay.value,
  );
  const isDailyInPlay = computed(() => {
    const [records, today] = [recordStore.records.value, app.wallClock.today.value];
    if (kinds.games.readDaily(records, today)) return board.isUnfinished(today);
    return !!kinds.drafts.read(records, 'daily')?.some((one) => one.board === today && one.letters);
  });
  // The board stays when its game ends, and goes when the player moves on.
  let lastInPlay: string | undefined;
  const stopHolding = effect(() => {
    if (isInPlay.value) lastInPlay = board.id.value;
    if (!recordStore.isCurrent.value) return;
    // A challenge stands in for another board, whose settings must wait for it.
    if (board.challenge.value) return void recordStore.save(isInPlay.value ? held.entry() : {});
    // A game from another device is in play before any key is pressed here.
    if (isInPlay.value) recordStore.save({ ...screen.entry(), ...held.entry() });
    else if (isDailyInPlay.value) recordStore.save(screen.entry());
    else if (screen.isOutdated() && lastInPlay !== board.id.value) screen.release();
  });

  const entriesWith = (typed: string): Records => ({
    ...board.claim(),
    ...screen.entry(),
    ...held.entry(),
    ...draft.entry({ letters: typed }),
  });

  return {
    kinds,
    language,
    boardCount,
    board,
    timer,
    held,
    settings: {
      realWordsOnly: held.choiceOf(realWordsOnly),
      strip: choiceOf(app, strip),
      showTimer: choiceOf(app, showTimer),
    },
    length,
    used,
    boards: computed(() => (game.value ? boardsOf(game.value) : Array(boardCount).fill([]))),
    letters,
    draft,
    isOver: over,
    leftRound: computed(() =>
      slot.value === 'unlimited'
        ? readUnlimited(board.variant.value ?? kinds, recordStore.records.value).left?.round
        : undefined,
    ),
    heldEntryAfterUndo: (left, round) => held.carriedEntry(scopeOf(left), scopeOf(round)),
    refusals,
    wasPlayedHere,
    refuse(reason) {
      app.toast.show(reason);
      refusals.value++;
    },
    setLetters(wanted) {
      const typed = wanted.slice(0, length.peek());
      if (over.peek() || typed === letters.peek()) return;
      app.speech.say(editText(app.messages, letters.peek(), typed));
      playHere(() => recordStore.save({ ...entriesWith(typed), ...timer.run().record }));
    },
    playHere,
    entriesWith,
    dispose() {
      stopHolding();
      timer.dispose();
      board.dispose();
    },
  };
}
