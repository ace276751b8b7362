import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { CLASSIC, EVALUATIONS, textColourOn } from '../../lib/tiles.ts';
import { DialogNotice } from '../ui/Dialog.tsx';
import { MessagesContext } from '../ui/use-messages.ts';
import { type App, AppContext } from './context.ts';
import { FocusKeeper } from './FocusKeeper.tsx';
import { LoadFailure } from './LoadFailure.tsx';
import { PressGuard } from './PressGuard.tsx';

/** Gives the views inside it the app, the design tokens and the player's colours. */
export function Shell({ app, children }: { app: App; children: ComponentChildren }): VNode {
  const { recordStore, settings, host } = app;
  const isWidget = host.surface === 'widget';
  const Root = isWidget ? 'div' : 'main';
  const root = useRef<HTMLDivElement>(null);
  const notice = useMemo(() => <LoadFailure loader={app.loader} />, [app]);
  const palette = settings.palette.current.value;
  // A site's colours give way to those that the player has picked.
  const chosen = EVALUATIONS.filter((state) => !isWidget || palette[state] !== CLASSIC[state]);
  const colours = chosen.flatMap((state) => [
    [`--tile-bg-${state}`, palette[state]],
    [`--tile-text-${state}`, textColourOn(palette[state])],
  ]);
  // Nothing is drawn before the first game is, so that nothing has to move afterwards.
  const hasStarted = useRef(false);
  hasStarted.current ||= !!(
    (app.screen.value && app.translation.tag.value) ||
    recordStore.failure.value ||
    app.loader.hasFailed.value
  );
  return (
    <AppContext.Provider value={app}>
      <MessagesContext.Provider value={app.messages}>
        <Root
          ref={root}
          class={`tilebreak ${host.surface} ${settings.shapes.current.value ? 'shapes' : ''} ${app.screen.value?.isWide ? 'wide' : ''}`}
          part="frame"
          lang={app.translation.tag.value}
          style={Object.fromEntries(colours)}
        >
          {hasStarted.current && (
            <DialogNotice.Provider value={notice}>
              {children}
              <FocusKeeper within={root} />
              <PressGuard within={root} />
            </DialogNotice.Provider>
          )}
        </Root>
      </MessagesContext.Provider>
    </AppContext.Provider>
  );
}
