import type { Day } from '../calendar/day.ts';
import type { DayStatus } from './status.ts';

export const WEEK = 7;

export type Week = { day: Day; status: DayStatus | 'bridged' }[];

/** The last seven days, today last. Those that an imported streak covers were won at the other site. */
export function weekOf(
  statusOn: (day: Day) => DayStatus,
  streak: number,
  today: Day,
  isBridged?: (day: Day) => boolean,
): Week {
  const week: Week = [];
  // After a flight west, tomorrow may already be in the streak.
  let uncounted = streak - Number(statusOn(today) === 'won' && statusOn(today + 1) === 'won');
  for (let day = today; day > today - WEEK; day--) {
    const own = statusOn(day);
    if (own !== 'won' && isBridged?.(day)) {
      week.unshift({ day, status: 'bridged' });
      continue;
    }
    const isOpen = own !== 'won' && (day === today || (day === today - 1 && own === 'begun'));
    week.unshift({ day, status: uncounted > 0 && !isOpen ? 'won' : own });
    if (!isOpen) uncounted--;
  }
  return week;
}
