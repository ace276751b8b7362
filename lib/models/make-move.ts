import { randomId } from '../random.ts';
import { type MoveKind, movesIn, type Stamp, type Unstamped } from '../storage/moves.ts';
import type { Records } from '../storage/store.ts';
import type { AppModel } from './app.ts';

/** The record of a move that comes after all those that are waiting. Its game has to be open. */
export function moveEntry<Move extends Stamp>(
  { recordStore: { registry, records }, clock, random }: AppModel,
  kind: MoveKind<Move>,
  unstamped: NoInfer<Unstamped<Move>>,
): Records {
  const earlier = movesIn(registry.peek().games, records.peek());
  const at = Math.max(clock.now(), ...earlier.map(({ move }) => move.at + 1));
  const move = { ...unstamped, id: randomId(random), at };
  return { [kind.key(move.id)]: move };
}

/** Saves a move, and other records in the same write. */
export function makeMove<Move extends Stamp>(
  app: AppModel,
  kind: MoveKind<Move>,
  unstamped: NoInfer<Unstamped<Move>>,
  alongside?: Records,
): void {
  app.recordStore.save({ ...alongside, ...moveEntry(app, kind, unstamped) });
}
