import { type Day, dayAt } from '../../calendar/day.ts';
import type { Catalog } from '../../messages/catalog.ts';
import type { AppModel } from '../../models/app.ts';
import { selectBoard } from '../../models/daily/selection.ts';
import { watchDoublePress } from '../../models/double-press.ts';
import { makeMove } from '../../models/make-move.ts';
import type { MoveKind, Unstamped } from '../../storage/moves.ts';
import type { Records } from '../../storage/store.ts';
import { wordFrom } from '../../words/languages/typed.ts';
import { isUnderway } from '../game.ts';
import type { GameMove, GuessingMove, PlayerAction } from '../records/moves.ts';
import { readUnlimited } from '../records/unlimited.ts';
import { newDeck } from '../word-picker.ts';
import type { WordSource } from '../word-source.ts';
import type { PlayState } from './state.ts';

/** What a player can do once the word list has loaded. */
export type Actions = Record<'submit' | 'reveal' | 'hint' | 'newGame' | 'undo', () => void> &
  Pick<WordSource, 'isWord'> & {
    paste(text: string): void;
    /** Starts the daily on the board again as practice, or goes on with that practice. */
    replay(): void;
  };

/** What a guessing game decides about its moves. These functions save nothing: the actions do. */
export type GuessRules = {
  /** The kind that a move on the board is saved as. */
  moveKind(): MoveKind<GuessingMove>;
  /** Why a guess cannot be played, once it has passed the checks of its length and the dictionary. */
  refusalOf?(guess: string): string | undefined;
  /** What a move says about the rules that it is made by. */
  moveFields?(): Pick<GameMove, 'hard' | 'candidates'>;
  /** The records to write along with a move. */
  entriesBeside?(move: Unstamped<GuessingMove>): Records;
};

export function createActions(
  app: AppModel,
  state: PlayState,
  words: WordSource,
  rules: GuessRules,
): Actions {
  const { clock, random, toast } = app;
  const { records } = app.recordStore;
  const { kinds, board, timer, language, length, letters, draft } = state;
  const t = (): Catalog['guessingPlay'] => app.messages('guessingPlay');

  const isSecondPress = watchDoublePress(clock);

  /** The game on the board, and the secret that it gets if this play is its first. */
  function targetOf(begunOn: Day): Pick<GameMove, 'target' | 'secret'> {
    const [mode, number, day] = [board.slot.peek(), board.number.peek(), board.day.peek()];
    const known = board.game.peek()?.secret;
    if (mode === 'unlimited') {
      const { decks } = readUnlimited(board.variant.peek() ?? kinds, records.peek());
      const deck = decks[length.peek()] ?? newDeck(random);
      const { seed, last } = known ? { ...deck, last: known } : words.drawSecret(deck);
      return { target: { mode, round: number, seed }, secret: last };
    }
    const secret = known ?? board.challenge.peek()?.secret ?? words.dailySecret(day);
    if (mode !== 'daily') return { target: { mode, board: number }, secret };
    return { target: { mode, day, begunOn, playedOn: dayAt(clock.now()) }, secret };
  }

  function save(move: Unstamped<GuessingMove>, alongside?: Records): void {
    makeMove(app, rules.moveKind(), move, { ...alongside, ...rules.entriesBeside?.(move) });
  }

  function play(action: PlayerAction, lettersAfter: string): void {
    toast.clear();
    state.playHere(() => {
      const entries = state.entriesWith(lettersAfter);
      const { elapsed, begunOn, record } = timer.run();
      const fields = rules.moveFields?.() ?? { hard: false };
      save({ ...action, ...targetOf(begunOn), ...fields, elapsed }, { ...entries, ...record });
    });
  }

  function refusalOf(guess: string): string | undefined {
    if (guess.length < length.peek()) return t().tooShort;
    // A challenge's word need not be in the dictionary.
    const isWord = words.isWord(guess) || guess === board.challenge.peek()?.secret;
    if (!isWord && state.settings.realWordsOnly.current.peek())
      return t().notAWord({ word: language.display(guess) });
    return rules.refusalOf?.(guess);
  }

  return {
    isWord: words.isWord,
    submit() {
      const guess = letters.peek();
      if ((isSecondPress() && !guess) || state.isOver.peek()) return;
      const refusal = refusalOf(guess);
      if (refusal) state.refuse(refusal);
      else play({ action: 'guess', guess, row: state.used.peek() }, '');
    },
    paste(text) {
      const word = wordFrom(language, text);
      if (state.isOver.peek()) return;
      if (word && word.length <= length.peek()) state.setLetters(word);
      else state.refuse(t().badPaste({ length: length.peek() }));
    },
    replay() {
      const [day, secret] = [board.day.peek(), board.game.peek()?.secret];
      const unfinished = kinds.extras
        .read(records.peek(), 'practice')
        ?.find((one) => one.board >= day && one.game.secret === secret && isUnderway(one.game));
      const replayedAt = unfinished ? unfinished.board - day : clock.now();
      selectBoard(app, kinds.selections, { mode: 'daily', day, replayedAt });
    },
    reveal: () => play({ action: 'reveal' }, letters.peek()),
    hint: () =>
      play({ action: 'hint', step: board.game.peek()?.hints.length ?? 0 }, letters.peek()),
    newGame() {
      const wasInOtherMode = board.slot.peek() !== 'unlimited';
      if (wasInOtherMode) board.show('unlimited');
      // Resume the unfinished game: a new one would count it as a loss while the player could not see it.
      if (wasInOtherMode && isUnderway(board.game.peek())) return toast.show(t().backToUnfinished);
      toast.clear();
      const [{ elapsed }, round] = [timer.run(), board.number.peek()];
      save({ action: 'new', round, elapsed });
    },
    undo() {
      const left = state.leftRound.peek();
      if (left === undefined) return;
      const round = board.number.peek();
      const typed = draft.entry({ letters: draft.read(left)?.letters ?? '' }, round + 1);
      save({ action: 'undo', round }, { ...typed, ...state.heldEntryAfterUndo(left, round + 1) });
    },
  };
}
