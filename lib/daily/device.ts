import * as v from 'valibot';
import type { Day } from '../calendar/day.ts';
import { DayNumber } from '../storage/fields.ts';
import { defineScratch, type Kind } from '../storage/kind.ts';

/** What a game stores with the board that is on screen. */
export type Selected = {
  /** The day on which the player came to the board. */
  setOn: Day;
  /** The player chose the board or played on it. Open pages follow only such a selection. */
  chosen: boolean;
};

export const SELECTION_FIELDS = { setOn: DayNumber, chosen: v.boolean() };

/**
 * Unfinished input on a board, such as a draft or a timer, in one record for each mode. A record
 * keeps its last few boards, the latest first, so that looking at another day loses nothing.
 */
export function definePerBoard<Entry extends { board: number }>(
  prefix: string,
  entry: v.GenericSchema<unknown, Entry>,
): Kind<Entry[]> {
  return defineScratch(prefix, v.array(entry), { reading: 'alone' });
}
