import type * as v from 'valibot';
import { Id, Time } from './fields.ts';
import { defineScratch, type Kind } from './kind.ts';
import type { Records } from './store.ts';

/** What every move has: a random id, and the time that puts it in order. */
export type Stamp = { id: string; at: number };

export const STAMP_FIELDS = { id: Id, at: Time };

export type Unstamped<Move> = Move extends Stamp ? Omit<Move, keyof Stamp> : never;

type MoveRules<Move> = {
  /** The records that a move changes. Applying one twice must be the same as once. */
  apply(records: Records, move: Move): Records;
  /** The on-demand records that must be read before a move can be applied. */
  keysNeeded(move: Move): string[];
};

/** A game's moves that wait to be applied, a record each. */
export type MoveKind<Move> = Kind<Move> & MoveRules<Move>;

export function defineMoves<Move extends Stamp>(
  prefix: string,
  schema: v.GenericSchema<unknown, Move>,
  { claims, ...rules }: MoveRules<NoInfer<Move>> & Pick<Kind<Move>, 'claims'>,
): MoveKind<Move> {
  return { ...defineScratch(prefix, schema, { claims }), ...rules };
}

type WithMoves = readonly { moves: readonly MoveKind<Stamp>[] }[];

export type WaitingMove = { kind: MoveKind<Stamp>; move: Stamp; key: string };

/** The moves of these games among the records, in the order in which they were made. */
export function movesIn(games: WithMoves, records: Records): WaitingMove[] {
  return games
    .flatMap(({ moves }) => moves)
    .flatMap((kind) =>
      kind.readEach(records).map(([id, move]) => ({ kind, move, key: kind.key(id) })),
    )
    .sort((a, b) => a.move.at - b.move.at || (a.move.id < b.move.id ? -1 : 1));
}

/** The records as they will be once every move among them is applied. */
export function replay(games: WithMoves, records: Records): Records {
  let result = records;
  for (const { kind, move } of movesIn(games, records))
    result = { ...result, ...kind.apply(result, move) };
  return result;
}
