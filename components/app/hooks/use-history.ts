import { useEffect, useMemo } from 'preact/hooks';
import { createHistory, includeMonthOf, type PlayerHistory } from '../../../lib/models/history.ts';
import { useApp } from '../context.ts';

/** The records that stats are read from, with the saved dailies of today and yesterday. */
export function useHistory(): PlayerHistory {
  const { recordStore, wallClock } = useApp();
  const history = useMemo(() => createHistory(recordStore), [recordStore]);
  const today = wallClock.today.value;
  useEffect(() => {
    for (const day of [today - 1, today]) includeMonthOf(recordStore, day);
  }, [recordStore, today]);
  return history.value;
}
