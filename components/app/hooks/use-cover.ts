import { useState } from 'preact/hooks';
import type { Day } from '../../../lib/calendar/day.ts';
import { useApp } from '../context.ts';

/**
 * New tabs open in screen shares, so there a daily that ended elsewhere hides its letters.
 *
 * @param ended The day of the daily on the board, if another page finished it.
 * @param setOn The day on which the player came to the board.
 */
export function useCover(
  ended: Day | false | undefined,
  setOn: Day,
): [isCovered: boolean, uncover: () => void] {
  const { host } = useApp();
  const [isUncovered, setUncovered] = useState(false);
  // An older one, picked from the archive, spoils nothing.
  const isCovered = host.surface === 'newtab' && !!ended && ended >= setOn - 1 && !isUncovered;
  return [isCovered, () => setUncovered(true)];
}
