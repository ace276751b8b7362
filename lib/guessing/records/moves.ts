import * as v from 'valibot';
import { Count, DayNumber } from '../../storage/fields.ts';
import { STAMP_FIELDS, type Stamp } from '../../storage/moves.ts';
import type { Game } from '../game.ts';
import type { WordFields } from './fields.ts';

export const TargetSchema = v.union([
  v.strictObject({
    mode: v.picklist(['daily']),
    day: DayNumber,
    begunOn: DayNumber,
    playedOn: DayNumber,
  }),
  v.strictObject({ mode: v.picklist(['unlimited']), round: Count, seed: Count }),
  v.strictObject({ mode: v.picklist(['practice', 'challenge']), board: Count }),
]);

/** The game that a move is meant for. */
export type Target = v.InferOutput<typeof TargetSchema>;

export type PlayerAction =
  | { action: 'guess'; row: number; guess: string }
  | { action: 'reveal' }
  | { action: 'hint'; step: number };

/** A move within a game. It carries all that is needed to start one, so any page can apply it without the words. */
export type GameMove = Stamp &
  PlayerAction & { target: Target; elapsed: number } & Pick<Game, 'secret' | 'hard' | 'candidates'>;

export type GuessingMove =
  | GameMove
  | (Stamp & { round: number } & ({ action: 'new'; elapsed: number } | { action: 'undo' }));

export function moveSchema({ Word, Secret, isEvasive }: WordFields): v.GenericSchema<GuessingMove> {
  const play = {
    ...STAMP_FIELDS,
    target: TargetSchema,
    secret: Secret,
    candidates: v.optional(isEvasive ? v.array(Word) : v.never()),
    hard: v.boolean(),
    elapsed: Count,
  };
  return v.union([
    v.strictObject({ ...play, action: v.picklist(['guess']), row: Count, guess: Word }),
    v.strictObject({ ...play, action: v.picklist(['reveal']) }),
    v.strictObject({ ...play, action: v.picklist(['hint']), step: Count }),
    v.strictObject({ ...STAMP_FIELDS, action: v.picklist(['new']), round: Count, elapsed: Count }),
    v.strictObject({ ...STAMP_FIELDS, action: v.picklist(['undo']), round: Count }),
  ]);
}
