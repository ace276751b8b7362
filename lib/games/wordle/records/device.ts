import * as v from 'valibot';
import { definePerBoard, SELECTION_FIELDS } from '../../../daily/device.ts';
import { Count, DayNumber, Id, Time } from '../../../storage/fields.ts';
import { defineKind, type Kind } from '../../../storage/kind.ts';
import { FIRST_WORD_FIELDS, type WordFields } from './fields.ts';

/** `board` tells a challenge from the others. */
const CHALLENGE_FIELDS = { board: Count, secret: FIRST_WORD_FIELDS.Word, clue: v.string() };

const SelectionSchema = v.strictObject({
  ...SELECTION_FIELDS,
  mode: v.picklist(['unlimited', 'daily']),
  /** The puzzle shown in Daily. */
  day: DayNumber,
  /** When the daily was started again as practice. */
  replayedAt: v.optional(Time),
  /** A challenge on the board in place of the mode's game. */
  challenge: v.optional(v.strictObject(CHALLENGE_FIELDS)),
});

export type WordleSelection = v.InferOutput<typeof SelectionSchema>;
export type Mode = WordleSelection['mode'];
export const wordleSelections = defineKind('wordle-place.1', SelectionSchema);

const OpenedChallengeSchema = v.strictObject({ ...CHALLENGE_FIELDS, openedOn: DayNumber });

export type OpenedChallenge = v.InferOutput<typeof OpenedChallengeSchema>;
/** The challenges that were opened last, the latest first. */
export const openedChallenges = defineKind('wordle-challenges.1', v.array(OpenedChallengeSchema));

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
export const timers = definePerBoard('wordle-timer.1', TimerSchema);
