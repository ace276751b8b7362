import { useMemo } from 'preact/hooks';
import { type Flag, flagOf } from '../../../lib/models/flags.ts';
import { useApp } from '../context.ts';

export function useFlag(name: Flag): [isOn: boolean, set: (isOn: boolean) => void] {
  const { recordStore } = useApp();
  const { current, set } = useMemo(() => flagOf(recordStore, name), [recordStore, name]);
  return [current.value, set];
}
