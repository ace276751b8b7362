import { joiningEntry } from '../../../daily/chosen.ts';
import type { Actions } from '../../../guessing/model/actions.ts';
import { createActions } from '../../../guessing/model/actions.ts';
import type { PlayState } from '../../../guessing/model/state.ts';
import { defineGuessingMoves } from '../../../guessing/records/move-kind.ts';
import type { AppModel } from '../../../models/app.ts';
import type { GameDefinition } from '../../definition.ts';
import { loadQuadWords } from '../rules/word-source.ts';

export async function loadQuadActions(
  app: AppModel,
  game: GameDefinition,
  state: PlayState,
  own: string[] | undefined,
): Promise<Actions> {
  const { records, makeMove } = app.recordStore;
  const moves = defineGuessingMoves(state.kinds);
  return createActions(app, state, await loadQuadWords(state.language, own), {
    save: (move, alongside) =>
      makeMove(moves, move, {
        ...alongside,
        ...(move.action === 'guess' && joiningEntry(records.peek(), game)),
      }),
  });
}
