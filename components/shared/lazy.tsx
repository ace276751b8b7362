import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from './context.ts';

/** A view whose code is fetched when it is first shown, or with `useEffect` after that paint. */
export function lazy<Props extends object>(
  fetch: () => Promise<FunctionComponent<Props>>,
  useStart = useLayoutEffect,
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const { loader } = useApp();
    const [View, setView] = useState(() => loaded);
    useStart(() => {
      if (View) return;
      loader.load(fetch).then((view) => {
        loaded = view;
        setView(() => view);
      });
    }, [View, loader]);
    return View ? <View {...props} /> : null;
  };
}
