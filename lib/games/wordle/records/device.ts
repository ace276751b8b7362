import * as v from 'valibot';
import { definePerBoard, SELECTION_FIELDS } from '../../../daily/device.ts';
import { Count, DayNumber, Id, Time, textLike } from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';
import { Word } from './fields.ts';

/** `board` tells a challenge from the others. */
const CHALLENGE_FIELDS = { board: Count, secret: Word, clue: v.string() };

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

export const drafts = definePerBoard(
  'wordle-draft.1',
  v.strictObject({ board: Count, letters: textLike(/^[a-z]{0,8}$/) }),
);

/** `page` is the one that last ran the timer. */
export const timers = definePerBoard(
  'wordle-timer.1',
  v.strictObject({ board: Count, elapsed: Count, begunOn: DayNumber, ranAt: Time, page: Id }),
);
