import { ignoredClue } from '../../../guessing/hard-mode.ts';
import type { Actions } from '../../../guessing/model/actions.ts';
import { createActions } from '../../../guessing/model/actions.ts';
import { hardModeMessages } from '../../../messages/en/hard-mode.ts';
import type { AppModel } from '../../../models/app.ts';
import { movesOf } from '../records/moves.ts';
import type { WordleWords } from '../rules/word-source.ts';
import type { WordleState } from './state.ts';

export function createWordleActions(
  app: AppModel,
  state: WordleState,
  words: WordleWords,
): Actions {
  const moves = state.options.own?.moves ?? movesOf(state.kinds);
  return createActions(app, state, words, {
    refusalOf(guess) {
      const clue = state.isHard.peek() && ignoredClue(state.rows.peek(), guess);
      if (clue)
        return app
          .messages(hardModeMessages)
          .ignoredClue(clue, state.language.display(clue.letter));
    },
    save(move, alongside) {
      const hard = state.isHard.peek();
      app.recordStore.makeMove(moves, 'target' in move ? { ...move, hard } : move, alongside);
    },
  });
}
