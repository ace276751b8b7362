import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../context.ts';

/** Stands where there is no board and none is loading, so that keys are not kept for one. */
export function NoKeys(): null {
  const { keys } = useApp().host;
  useLayoutEffect(() => keys.listen({ take: () => false }), [keys]);
  return null;
}
