import type * as v from 'valibot';
import { Id, Time } from './fields.ts';
import type { Traits } from './kind.ts';
import { defineKind } from './kind.ts';
import type { MoveKind, MoveRules, Stamp } from './moves.ts';

export const STAMP_FIELDS = { id: Id, at: Time };

export function defineMoves<Move extends Stamp>(
  prefix: string,
  schema: v.GenericSchema<unknown, Move>,
  { claims, ...rules }: MoveRules<NoInfer<Move>> & Pick<Traits<Move>, 'claims'>,
): MoveKind<Move> {
  return { ...defineKind(prefix, schema, { claims }), ...rules };
}
