import { batch } from '@preact/signals';
import { type Day, dayAt } from '../../../calendar/day.ts';
import type { Environment } from '../../../models/environment.ts';
import type { RecordStore } from '../../../models/record-store.ts';
import type { Play } from '../../../storage/moves/move.ts';
import type { Records } from '../../../storage/store.ts';
import { readUnlimited } from '../records/games.ts';
import type { WordSource } from '../rules/word-source.ts';
import type { Board } from './board.ts';
import type { Timer } from './timer.ts';

export type PlayerAction =
  | { action: 'guess'; guess: string; row: number }
  | { action: 'reveal' }
  | { action: 'hint'; step: number };

/** The moves that can be made on a board, once the words and the bookkeeper are here. */
export type Moves = {
  wordSource: WordSource;
  play(deed: PlayerAction, hard: boolean, alongside: Records): void;
  newGame(): void;
  undo(alongside: Records): void;
};

export async function loadMoves(
  { clock, random, loader, loadWordSource }: Environment,
  recordStore: RecordStore,
  board: Board,
  timer: Timer,
  length: number,
): Promise<Moves> {
  const [wordSource, makeMove] = await Promise.all([
    loader.load(() => loadWordSource(length)),
    recordStore.prepareMoves(),
  ]);

  /** The game on the board, and the secret that it gets if this play is its first. */
  function aim(begunOn: Day): Pick<Play, 'target' | 'secret'> {
    const [mode, number, day] = [board.slot.peek(), board.number.peek(), board.day.peek()];
    const known = board.game.peek()?.secret;
    if (mode === 'unlimited') {
      const { decks } = readUnlimited(recordStore.records.peek());
      const deck = decks[length] ?? { seed: Math.floor(random() * 2 ** 32), last: '' };
      const { seed, last } = known ? { ...deck, last: known } : wordSource.drawSecret(deck);
      return { target: { mode, round: number, seed }, secret: last };
    }
    const secret = known ?? board.challenge.peek()?.secret ?? wordSource.dailySecret(day);
    if (mode !== 'daily') return { target: { mode, board: number }, secret };
    return { target: { mode, day, begunOn, playedOn: dayAt(clock.now()) }, secret };
  }

  return {
    wordSource,
    play(deed, hard, alongside) {
      batch(() => {
        const { elapsed, begunOn, record } = timer.run();
        const move = { ...deed, ...aim(begunOn), hard, elapsed };
        makeMove((stamp) => ({ ...move, ...stamp }), { ...alongside, ...record });
      });
    },
    newGame() {
      const { elapsed } = timer.run();
      makeMove((stamp) => ({ ...stamp, action: 'new', round: board.number.peek(), elapsed }));
    },
    undo: (alongside) =>
      makeMove((stamp) => ({ ...stamp, action: 'undo', round: board.number.peek() }), alongside),
  };
}
