import type { Day } from '../../../calendar/day.ts';
import { type Game, isFinished } from './game.ts';
import { spell } from './puzzle.ts';

/** A decided board, as it travels with a shared result. */
export type CarriedBoard = {
  /** Only for a daily. */
  day: Day | undefined;
  tiles: string[];
  found: string[];
  hints: number;
  /** No word is left that another player's could give away. */
  isFinished: boolean;
  title: string;
};

const BODY = /^(\d{0,7}),([a-z]{2,4}(?: [a-z]{2,4}){19}),([a-z ]*),(\d{1,3})(f?),(.{0,140})$/su;

export const boardBodyOf = (game: Game, day: Day | undefined): string =>
  [
    day,
    game.tiles.join(' '),
    game.found.join(' '),
    `${game.hints.length}${isFinished(game) ? 'f' : ''}`,
    // A bar would end the body of a code.
    game.title?.replaceAll('|', '¦'),
  ].join();

export function carriedBoardIn(body: string): CarriedBoard | undefined {
  const [, day, board, words = '', hints, finished, title = ''] = BODY.exec(body) ?? [];
  if (!board) return;
  const tiles = board.split(' ');
  const found = [...new Set(words.split(' '))].filter((word) => spell(word, tiles).length > 0);
  return {
    day: Number(day) || undefined,
    tiles,
    found,
    hints: Number(hints),
    isFinished: !!finished,
    title,
  };
}
