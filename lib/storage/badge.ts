import type { Day } from '../calendar/day.ts';
import { SETTINGS } from './records/settings.ts';
import { hasResult, RESULTS_PREFIX, yearOf } from './records/wordle.ts';
import type { Store } from './store.ts';

const { showBadge } = SETTINGS;

export const concernsBadge = (key: string): boolean =>
  key.startsWith(RESULTS_PREFIX) || showBadge.owns(key);

/** The number of dailies still open today, or '' for no badge. */
export async function readBadge(store: Store, today: Day): Promise<string> {
  const records = await store.get([showBadge.key(), `${RESULTS_PREFIX}.${yearOf(today)}`]);
  const isShown = showBadge.read(records)?.value ?? showBadge.fallback;
  return isShown && !hasResult(records, today) ? '1' : '';
}
