import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from './context.ts';

/** A view whose code is fetched when it is first shown. It is for the coach, and for large libraries. */
export function lazy<Props extends object>(
  fetch: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const { loader } = useApp();
    const [View, setView] = useState(() => loaded);
    useLayoutEffect(() => {
      if (View) return;
      loader.load(fetch).then((view) => {
        loaded = view;
        setView(() => view);
      });
    }, [View, loader]);
    return View ? <View {...props} /> : null;
  };
}
