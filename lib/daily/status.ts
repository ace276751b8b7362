import type { Day } from '../calendar/day.ts';

/** How far a player is with a daily. `late` is a win that came too late for the streak. */
export type DayStatus = 'unplayed' | 'begun' | 'won' | 'late' | 'lost';

export const isDone = (status: DayStatus): boolean => status !== 'unplayed' && status !== 'begun';

/** A daily counts for the streak if it was begun by its day, and finished by the next. */
export const isOnTheDay = (day: Day, begunOn: Day, finishedOn: Day): boolean =>
  begunOn <= day && finishedOn <= day + 1;
