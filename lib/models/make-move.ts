import { randomId } from '../random/id.ts';
import { type MoveKind, movesIn, type Stamp, type Unstamped } from '../storage/moves.ts';
import type { Records } from '../storage/store.ts';
import type { AppModel } from './app.ts';

/** Saves a move, and other records in the same write. Its game has to be open. */
export function makeMove<Move extends Stamp>(
  { recordStore: { registry, records, save }, clock, random }: AppModel,
  kind: MoveKind<Move>,
  unstamped: NoInfer<Unstamped<Move>>,
  alongside?: Records,
): void {
  const earlier = movesIn(registry.peek().games, records.peek());
  const at = Math.max(clock.now(), ...earlier.map(({ move }) => move.at + 1));
  const move = { ...unstamped, id: randomId(random), at };
  save({ ...alongside, [kind.key(move.id)]: move });
}
