import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from './context.ts';

/** A view whose code is fetched when it is first shown, or once that frame has been painted. */
export function lazy<Props extends object>(
  fetch: () => Promise<FunctionComponent<Props>>,
  when: 'at-once' | 'after-paint' = 'at-once',
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined;
  // A retry in Firefox can give the part that had failed, in place of the view that needs it.
  const fetchWhole = async (): Promise<FunctionComponent<Props>> =>
    (await fetch()) ?? Promise.reject();
  return (props) => {
    const { loader, afterPaint } = useApp();
    const [View, setView] = useState(() => loaded);
    useLayoutEffect(() => {
      if (View) return;
      loader
        .load(when === 'after-paint' ? () => afterPaint().then(fetchWhole) : fetchWhole)
        .then((view) => {
          loaded = view;
          setView(() => view);
        });
    }, [View, loader, afterPaint]);
    return View ? <View {...props} /> : null;
  };
}
