import type { AppModel } from '../../../models/app.ts';
import { createInputQueue } from '../../../models/input-queue.ts';
import type { Actions } from './actions.ts';
import type { Board, QuartilesOptions } from './board.ts';
import { createState, type QuartilesState } from './state.ts';

export type Quartiles = Omit<Board, 'advance' | 'claim'> &
  Omit<QuartilesState, 'board' | 'drafts' | 'draft' | 'playHere' | 'forgetPlay'> &
  Actions;

/** To be made once the board's records have been read. Its actions load once the board is painted. */
export function createQuartiles(app: AppModel, options: QuartilesOptions = {}): Quartiles {
  const state = createState(app, options);
  const { board } = state;
  const input = createInputQueue(async () => {
    const [{ createActions }] = await Promise.all([
      app.loader.load(() => import('./actions.ts')),
      board.loadMoves(),
      app.translation.loadRest(),
    ]);
    return createActions(app, state);
  });
  app.afterPaint().then(input.load);

  const queued =
    <Args extends unknown[]>(pick: (actions: Actions) => (...args: Args) => void) =>
    (...args: Args): void =>
      input.whenLoaded((actions) => pick(actions)(...args));

  return {
    ...board,
    ...state,
    show: (mode, id) => input.inTurn(() => board.show(mode, id)),
    reopen() {
      state.forgetPlay();
      board.reopen();
    },
    toggle: queued(({ toggle }) => toggle),
    reorder: queued(({ reorder }) => reorder),
    type: queued(({ type }) => type),
    paste: queued(({ paste }) => paste),
    erase: queued(({ erase }) => erase),
    clear: queued(({ clear }) => clear),
    submit: queued(({ submit }) => submit),
    shuffle: queued(({ shuffle }) => shuffle),
    sort: queued(({ sort }) => sort),
    hint: queued(({ hint }) => hint),
    giveUp: queued(({ giveUp }) => giveUp),
  };
}
