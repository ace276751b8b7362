import { getWeekStartByRegion } from 'weekstart';
import { type Day, startOfDay } from '../../lib/calendar/day.ts';
import { browserLocales } from './locales.ts';

const twoDigits = (count: number): string => String(count).padStart(2, '0');

/** 0:07, 12:30 or 1:02:03. */
export function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** With its year, unless that is this one. */
export function formatDay(day: Day, locale: string | undefined): string {
  const date = new Date(startOfDay(day));
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(locale, { year, month: 'short', day: 'numeric' });
}

export const formatAverage = (average: number, locale: string | undefined): string =>
  average.toLocaleString(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** 1 for Monday to 7 for Sunday. Firefox's `Intl` does not know it. */
export const firstWeekday = (): number =>
  getWeekStartByRegion(new Intl.Locale(browserLocales()[0] ?? 'en').maximize().region ?? '') || 7;
