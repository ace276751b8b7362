import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from './context.ts';

/** A view whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const { toast } = useApp();
    const [View, setView] = useState(() => loaded);
    useLayoutEffect(() => {
      if (View) return;
      load().then(
        (view) => {
          loaded = view;
          setView(() => view);
        },
        () => toast.show('That part did not load. Reload to try again'),
      );
    }, [View, toast]);
    return View ? <View {...props} /> : null;
  };
}
