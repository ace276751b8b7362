import * as v from 'valibot';
import type { Day } from '../../calendar/day.ts';
import { definePerBoard, SELECTION_FIELDS, type Selected } from '../../daily/device.ts';
import { Count, DayNumber, Id, Time } from '../../storage/fields.ts';
import { defineScratch, type Kind } from '../../storage/kind.ts';
import type { WordFields } from './fields.ts';

export type Mode = 'unlimited' | 'daily';

/** `board` tells a challenge from the others. */
export type ShownChallenge = { board: number; secret: string; clue: string };

export type GuessingSelection = Selected & {
  mode: Mode;
  /** The puzzle shown in Daily. */
  day: Day;
  /** When the daily was started again as practice. */
  replayedAt?: number;
  /** A challenge on the board in place of the mode's game. */
  challenge?: ShownChallenge;
};

export const defineSelections = (prefix: string, { Secret }: WordFields): Kind<GuessingSelection> =>
  defineScratch<GuessingSelection>(
    prefix,
    v.strictObject({
      ...SELECTION_FIELDS,
      mode: v.picklist(['unlimited', 'daily']),
      day: DayNumber,
      replayedAt: v.optional(Time),
      challenge: v.optional(v.strictObject({ board: Count, secret: Secret, clue: v.string() })),
    }),
  );

export type Draft = { board: number; letters: string };

export const defineDrafts = (prefix: string, { HalfTyped }: WordFields): Kind<Draft[]> =>
  definePerBoard(prefix, v.strictObject({ board: Count, letters: HalfTyped }));

/** `page` is the one that last ran the timer. */
const TimerSchema = v.strictObject({
  board: Count,
  elapsed: Count,
  begunOn: DayNumber,
  ranAt: Time,
  page: Id,
});

export type TimerReading = v.InferOutput<typeof TimerSchema>;

const NO_PAGE = '0'.repeat(12);

/** A daily is begun at its first letter, which only its timer notes. */
export function defineTimers(prefix: string): Kind<TimerReading[]> {
  const timers = definePerBoard(prefix, TimerSchema);
  return {
    ...timers,
    forHistory: (value, slot) =>
      slot === 'daily'
        ? timers.parse(value)?.map((timer) => ({ ...timer, elapsed: 0, ranAt: 0, page: NO_PAGE }))
        : undefined,
  };
}
