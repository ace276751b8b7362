import { dayOfDate } from './day.ts';

/** The last day whose puzzles are built ahead. After it, each game's schedule starts over. */
export const LAST_BUILT_DAY = dayOfDate(2031, 12, 31);
