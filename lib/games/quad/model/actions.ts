import type { Actions } from '../../../guessing/model/actions.ts';
import { createActions } from '../../../guessing/model/actions.ts';
import type { PlayState } from '../../../guessing/model/state.ts';
import type { AppModel } from '../../../models/app.ts';
import { makeMove } from '../../../models/make-move.ts';
import { quadMovesOf } from '../records/moves.ts';
import { loadQuadWords } from '../rules/word-source.ts';

export async function loadQuadActions(
  app: AppModel,
  state: PlayState,
  own: string[] | undefined,
): Promise<Actions> {
  const moves = quadMovesOf(state.kinds);
  return createActions(app, state, await loadQuadWords(state.language, own), {
    save: (move, alongside) => makeMove(app, moves, move, alongside),
  });
}
