import * as v from 'valibot';
import { Count, DayNumber, Id, Time, textLike, Word } from '../fields.ts';
import { defineKind } from '../kind.ts';

const PlaceSchema = v.strictObject({
  mode: v.picklist(['unlimited', 'daily']),
  /** The puzzle shown in Daily. */
  day: DayNumber,
  setOn: DayNumber,
  /** Open pages follow the player's choice, but not the one made by a new day's first opening. */
  chosen: v.boolean(),
  /** When the daily was started again as practice. */
  replayedAt: v.optional(Time),
  /** A challenge on the board in place of the mode's game. `board` tells it from other challenges. */
  challenge: v.optional(v.strictObject({ board: Count, secret: Word, clue: v.string() })),
});

export type Place = v.InferOutput<typeof PlaceSchema>;
export type Mode = Place['mode'];
export const places = defineKind('wordle-place.1', PlaceSchema);

/**
 * A draft or a timer names its board: the number of a game in its slot. Each slot keeps those of
 * its last few boards, the latest first, so that a look at another day costs nothing.
 */
export const drafts = defineKind(
  'wordle-draft.1',
  v.array(v.strictObject({ board: Count, letters: textLike(/^[a-z]{0,8}$/) })),
);

/** `page` is the one that last ran the timer. */
export const timers = defineKind(
  'wordle-timer.1',
  v.array(
    v.strictObject({ board: Count, elapsed: Count, begunOn: DayNumber, ranAt: Time, page: Id }),
  ),
);

export const lastGame = defineKind('game.1', v.picklist(['wordle', 'quartiles']));

/** Switches that stay on this device, a record each. */
export const flags = defineKind('flag.1', v.boolean());
export type Flag = 'folded' | 'topSites' | 'damageFound' | 'resetHeard' | 'muted';
