import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from './context.ts';

/** A view whose code is fetched when it is first shown, or once that frame has been painted. */
export function lazy<Props extends object>(
  fetch: () => Promise<FunctionComponent<Props>>,
  when: 'at-once' | 'after-paint' = 'at-once',
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const { loader, afterPaint } = useApp();
    const [View, setView] = useState(() => loaded);
    useLayoutEffect(() => {
      if (View) return;
      const fetching =
        when === 'after-paint'
          ? afterPaint().then(() => Promise.all([loader.load(fetch)]))
          : Promise.all([loader.load(fetch)]);
      fetching.then(([view]) => {
        loaded = view;
        setView(() => view);
      });
    }, [View, loader, afterPaint]);
    return View ? <View {...props} /> : null;
  };
}
