import type { Day } from '../lib/calendar/day.ts';

const DAYS_AHEAD = 90;

/** A published day never changes: some player's installed copy may be the one that shows it. */
export const isPublished = (day: Day, today: Day): boolean => day < today + DAYS_AHEAD;
