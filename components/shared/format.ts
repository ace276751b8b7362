import { type Day, startOfDay } from '../../lib/calendar/day.ts';

const twoDigits = (count: number): string => String(count).padStart(2, '0');

/** 0:07, 12:30 or 1:02:03. */
export function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export function formatDay(day: Day): string {
  return new Date(startOfDay(day)).toLocaleDateString([], { month: 'short', day: 'numeric' });
}
