import { useEffect, useMemo } from 'preact/hooks';
import { createHistory, type History } from '../../lib/models/history.ts';
import { useApp } from './context.ts';

/** Made by the views that show it, so that its code stays out of the first screen. */
export function useHistory(): History {
  const { recordStore, wallClock } = useApp();
  const history = useMemo(
    () => createHistory(recordStore, wallClock.today),
    [recordStore, wallClock],
  );
  const today = wallClock.today.value;
  useEffect(() => {
    for (const day of [today - 1, today]) history.loadMonthOf(day);
  }, [history, today]);
  return history;
}
