import { ignoredClue, ignoredStrictClue } from '../../../guessing/hard-mode.ts';
import type { GuessRules } from '../../../guessing/model/actions.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import { ignoredClueText } from '../../../guessing/wording.ts';
import type { AppModel } from '../../../models/app.ts';
import { moveEntry } from '../../../models/make-move.ts';
import type { Unstamped } from '../../../storage/moves.ts';
import type { Records } from '../../../storage/store.ts';
import { movesOf } from '../records/moves.ts';
import { strictMovesOf } from '../records/strict.ts';
import type { WordleWords } from '../rules/word-source.ts';
import type { WordleState } from './state.ts';

/** Hard, strict and evasive play. */
export function wordleGuessRules(
  app: AppModel,
  state: WordleState,
  words: WordleWords,
): GuessRules {
  const { board, kinds, strictMark } = state;

  function refusalOf(guess: string): string | undefined {
    const check = state.isStrict.peek() ? ignoredStrictClue : ignoredClue;
    const clue = state.isHard.peek() ? check(state.rows.peek(), guess) : undefined;
    return clue && ignoredClueText(app.messages, clue, state.language.display(clue.letter));
  }

  /** The record that goes beside a strict game, at its first guess or when Undo brings it back. */
  function strictEntry(move: Unstamped<GuessingMove>): Records {
    if (move.action === 'undo')
      return strictMark.read(state.leftRound.peek()) ? strictMark.entry({}, move.round + 1) : {};
    if (move.action !== 'guess' || move.row > 0 || !state.isStrict.peek()) return {};
    return move.target.mode === 'daily'
      ? moveEntry(app, strictMovesOf(kinds), { day: move.target.day, opener: move.guess })
      : strictMark.entry({});
  }

  return {
    moveKind: () => state.options.own?.moves ?? movesOf(board.variant.peek() ?? kinds),
    refusalOf,
    moveFields() {
      const isFirstEvasive = board.variant.peek() && !board.game.peek();
      return {
        hard: state.isHard.peek(),
        ...(isFirstEvasive && { candidates: words.allSecrets() }),
      };
    },
    entriesBeside: strictEntry,
  };
}
