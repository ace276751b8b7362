import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type Flag, flagOf } from '../../../lib/models/flags.ts';
import { formDraftOf } from '../../../lib/models/form-draft.ts';
import { historyOf, includeMonthOf, type PlayerHistory } from '../../../lib/models/history.ts';
import { useApp } from '../context.ts';

export function useFlag(name: Flag): [isOn: boolean, set: (isOn: boolean) => void] {
  const { recordStore } = useApp();
  const { current, set } = useMemo(() => flagOf(recordStore, name), [recordStore, name]);
  return [current.value, set];
}

/** The records that stats are read from, with the saved dailies of today and yesterday. */
export function useHistory(): PlayerHistory {
  const { recordStore, wallClock } = useApp();
  const history = historyOf(recordStore);
  const today = wallClock.today.value;
  useEffect(() => {
    for (const day of [today - 1, today]) includeMonthOf(recordStore, day);
  }, [recordStore, today]);
  return history.value;
}

/** The name that the player has typed for what they share, if any. */
export function useOwnName(): [name: string, set: (name: string) => void] {
  const { recordStore } = useApp();
  const { current, set } = useMemo(() => formDraftOf(recordStore, 'own-name'), [recordStore]);
  return [current.value.name?.trim() ?? '', (name) => set({ name })];
}

/** The same, but it does not give a result away before the board's tiles have turned. */
export function useRevealedHistory(): PlayerHistory {
  const latest = useHistory();
  const shown = useRef(latest);
  const { screen } = useApp();
  if (!screen.value?.isRevealing?.value) shown.current = latest;
  return shown.current;
}
