import type { ReadonlySignal } from '@preact/signals';
import type { Day } from '../../../calendar/day.ts';
import { dayAt } from '../../../calendar/day.ts';
import type { AppModel } from '../../../models/app.ts';
import type { Records } from '../../../storage/store.ts';
import { readUnlimited } from '../records/games.ts';
import { wordleMoves } from '../records/index.ts';
import type { Play } from '../records/moves.ts';
import type { WordSource } from '../rules/word-source.ts';
import type { Board } from './board.ts';
import type { Timer } from './timer.ts';

export type PlayerAction =
  | { action: 'guess'; guess: string; row: number }
  | { action: 'reveal' }
  | { action: 'hint'; step: number };

/** Turns what the player does on the board into saved moves. */
export type Actions = {
  play(action: PlayerAction, hard: boolean, words: WordSource, alongside: Records): void;
  newGame(): void;
  undo(alongside: Records): void;
};

export function createActions(
  { clock, random, recordStore }: AppModel,
  board: Board,
  timer: Timer,
  length: ReadonlySignal<number>,
): Actions {
  const { records, makeMove } = recordStore;

  /** The game on the board, and the secret that it gets if this play is its first. */
  function targetOf(words: WordSource, begunOn: Day): Pick<Play, 'target' | 'secret'> {
    const [mode, number, day] = [board.slot.peek(), board.number.peek(), board.day.peek()];
    const known = board.game.peek()?.secret;
    if (mode === 'unlimited') {
      const { decks } = readUnlimited(records.peek());
      const deck = decks[length.peek()] ?? { seed: Math.floor(random() * 2 ** 32), last: '' };
      const { seed, last } = known ? { ...deck, last: known } : words.drawSecret(deck);
      return { target: { mode, round: number, seed }, secret: last };
    }
    const secret = known ?? board.challenge.peek()?.secret ?? words.dailySecret(day);
    if (mode !== 'daily') return { target: { mode, board: number }, secret };
    return { target: { mode, day, begunOn, playedOn: dayAt(clock.now()) }, secret };
  }

  return {
    play(action, hard, words, alongside) {
      const { elapsed, begunOn, record } = timer.run();
      const move = { ...action, ...targetOf(words, begunOn), hard, elapsed };
      makeMove(wordleMoves, move, { ...alongside, ...record });
    },
    newGame() {
      const [{ elapsed }, round] = [timer.run(), board.number.peek()];
      makeMove(wordleMoves, { action: 'new', round, elapsed });
    },
    undo(alongside) {
      const round = board.number.peek();
      makeMove(wordleMoves, { action: 'undo', round }, alongside);
    },
  };
}
