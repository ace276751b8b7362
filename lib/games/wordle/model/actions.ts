import type { Day } from '../../../calendar/day.ts';
import { dayAt } from '../../../calendar/day.ts';
import { wordFrom } from '../../../languages/pasted.ts';
import { hardModeMessages } from '../../../messages/en/hard-mode.ts';
import { wordlePlayMessages } from '../../../messages/en/wordle/play.ts';
import type { AppModel } from '../../../models/app.ts';
import { selectBoard } from '../../../models/daily/selection.ts';
import { watchDoublePress } from '../../../models/double-press.ts';
import { readUnlimited } from '../records/games.ts';
import { movesOf } from '../records/index.ts';
import type { Play, PlayerAction } from '../records/moves.ts';
import { isUnderway } from '../rules/game.ts';
import { type Refusal, refusalOf } from '../rules/refusal.ts';
import type { WordSource } from '../rules/word-source.ts';
import type { WordleState } from './state.ts';

/** What a player can do once the word list has loaded. This code loads with it. */
export type Actions = Record<'submit' | 'reveal' | 'hint' | 'newGame' | 'undo', () => void> &
  Pick<WordSource, 'isWord'> & {
    paste(text: string): void;
    /** Starts the daily on the board again as practice, or goes on with that practice. */
    replay(): void;
  };

export function createActions(
  app: AppModel,
  state: WordleState,
  words: WordSource,
  moves = movesOf(state.kinds),
): Actions {
  const { clock, random, toast } = app;
  const { records, makeMove } = app.recordStore;
  const { kinds, board, timer, language, length, rows, letters, draft } = state;
  const t = (): typeof wordlePlayMessages => app.messages(wordlePlayMessages);

  const isSecondPress = watchDoublePress(clock);

  /** The game on the board, and the secret that it gets if this play is its first. */
  function targetOf(begunOn: Day): Pick<Play, 'target' | 'secret'> {
    const [mode, number, day] = [board.slot.peek(), board.number.peek(), board.day.peek()];
    const known = board.game.peek()?.secret;
    if (mode === 'unlimited') {
      const { decks } = readUnlimited(kinds, records.peek());
      const deck = decks[length.peek()] ?? { seed: Math.floor(random() * 2 ** 32), last: '' };
      const { seed, last } = known ? { ...deck, last: known } : words.drawSecret(deck);
      return { target: { mode, round: number, seed }, secret: last };
    }
    const secret = known ?? board.challenge.peek()?.secret ?? words.dailySecret(day);
    if (mode !== 'daily') return { target: { mode, board: number }, secret };
    return { target: { mode, day, begunOn, playedOn: dayAt(clock.now()) }, secret };
  }

  function play(action: PlayerAction, lettersAfter: string): void {
    toast.clear();
    state.saveChange(lettersAfter, (alongside) => {
      const { elapsed, begunOn, record } = timer.run();
      const move = { ...action, ...targetOf(begunOn), hard: state.isHard.peek(), elapsed };
      makeMove(moves, move, { ...alongside, ...record });
    });
  }

  function explain(refusal: Refusal, guess: string): string {
    if (refusal === 'too-short') return t().tooShort;
    if (refusal === 'not-a-word') return t().notAWord(language.display(guess));
    return app.messages(hardModeMessages).ignoredClue(refusal, language.display(refusal.letter));
  }

  return {
    isWord: words.isWord,
    submit() {
      const guess = letters.peek();
      if ((isSecondPress() && !guess) || state.isOver.peek()) return;
      const rules = {
        length: length.peek(),
        hard: state.isHard.peek(),
        realWordsOnly: state.settings.realWordsOnly.current.peek(),
      };
      // A challenge's word need not be in the dictionary.
      const isWord = words.isWord(guess) || guess === board.challenge.peek()?.secret;
      const refusal = refusalOf(guess, rows.peek(), rules, isWord);
      if (refusal) state.refuse(explain(refusal, guess));
      else play({ action: 'guess', guess, row: rows.peek().length }, '');
    },
    paste(text) {
      const word = wordFrom(language, text);
      if (state.isOver.peek()) return;
      if (word && word.length <= length.peek()) state.setLetters(word);
      else state.refuse(t().badPaste(length.peek()));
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
      const isFromElsewhere = board.slot.peek() !== 'unlimited';
      if (isFromElsewhere) board.show('unlimited');
      // Resume it: a new game would count as a loss one that the player could not see.
      if (isFromElsewhere && isUnderway(board.game.peek())) return toast.show(t().backToUnfinished);
      toast.clear();
      const [{ elapsed }, round] = [timer.run(), board.number.peek()];
      makeMove(moves, { action: 'new', round, elapsed });
    },
    undo() {
      const left = state.leftRound.peek();
      if (left === undefined) return;
      const round = board.number.peek();
      const typed = draft.entry({ letters: draft.read(left)?.letters ?? '' }, round + 1);
      makeMove(moves, { action: 'undo', round }, typed);
    },
  };
}
