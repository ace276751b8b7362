import * as v from 'valibot';
import { defineKind } from '../kind.ts';
import { Count, DayNumber, Id, Time, textLike } from './fields.ts';

/** This install's id, which names its tally, and the last move that the tally counted. */
export const install = defineKind('install.1', v.strictObject({ id: Id, counted: Id }));

const PlaceSchema = v.strictObject({
  mode: v.picklist(['unlimited', 'daily']),
  /** The puzzle shown in Daily. */
  day: DayNumber,
  setOn: DayNumber,
  /** Open pages follow the player's choice, but not the one made by a new day's first opening. */
  chosen: v.boolean(),
});

export type Place = v.InferOutput<typeof PlaceSchema>;
export type Mode = Place['mode'];
export const places = defineKind('wordle-place.1', PlaceSchema);

/** A daily's day or Unlimited's round. A draft or a timer counts only on the board it names. */
const Board = Count;

/** The half-typed word, a record a mode. */
export const drafts = defineKind(
  'wordle-draft.1',
  v.strictObject({ board: Board, letters: textLike(/^[a-z]{0,8}$/) }),
);

/** The timer, a record a mode. `page` is the one that last ran it. */
export const timers = defineKind(
  'wordle-timer.1',
  v.strictObject({ board: Board, elapsed: Count, begunOn: DayNumber, ranAt: Time, page: Id }),
);

/** Switches that stay on this device, a record each. */
export const flags = defineKind('flag.1', v.boolean());
export type Flag = 'folded' | 'topSites' | 'damageFound';
