import type { AppModel } from '../../../models/app.ts';
import type { Game } from '../rules/game.ts';
import { type Actions, createActions } from './actions.ts';
import type { Board, QuartilesOptions } from './board.ts';
import { createState, type QuartilesState } from './state.ts';

export type Quartiles = Omit<Board, 'advance' | 'claim'> &
  Omit<QuartilesState, 'board' | 'held' | 'drafts' | 'draft' | 'playHere' | 'forgetPlay'> &
  Actions;

/** To be made once the game's records have been read. */
export function createQuartiles(app: AppModel, options: QuartilesOptions = {}): Quartiles {
  const state = createState(app, options);
  return {
    ...state.board,
    ...state,
    ...createActions(app, state),
    reopen() {
      state.forgetPlay();
      state.board.reopen();
    },
  };
}

/** The props of a view of a board that has loaded. */
export type Playing = { quartiles: Quartiles; game: Game };
