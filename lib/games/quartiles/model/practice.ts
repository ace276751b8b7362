import type { Records } from '../../../storage/store.ts';
import { dealtBoards } from '../records/games.ts';
import { type Game, isOver } from '../rules/game.ts';
import type { Quartiles } from './play.ts';

function unfinishedPractice(records: Records): Game | undefined {
  const game = dealtBoards.read(records, 'practice')?.game;
  return game && !isOver(game) ? game : undefined;
}

/** Whether a replay of this game would replace the unfinished practice of another board. */
export function wouldReplacePractice(records: Records, { tiles }: Game): boolean {
  const last = unfinishedPractice(records);
  return !!last?.found.length && last.tiles.join() !== tiles.join();
}

/** Starts the board on screen again as practice, or goes on with that practice. */
export function replay(records: Records, quartiles: Quartiles): void {
  const game = quartiles.game.peek();
  if (game && unfinishedPractice(records)?.tiles.join() !== game.tiles.join())
    quartiles.dealPractice(game);
  else quartiles.show('practice', quartiles.selected.peek().id);
}
