import type { ComponentChildren, VNode } from 'preact';
import { EVALUATIONS } from '../../lib/wordle/evaluate.ts';
import { textColourOn } from '../../lib/wordle/palette.ts';
import { type App, AppContext } from '../shared/context.ts';

/** Gives the views inside it the app, the design tokens and the player's colours. */
export function Shell({ app, children }: { app: App; children: ComponentChildren }): VNode | null {
  const { ledger, settings, host } = app;
  const palette = settings.palette.current.value;
  const colours = EVALUATIONS.flatMap((state) => [
    [`--tile-bg-${state}`, palette[state]],
    [`--tile-text-${state}`, textColourOn(palette[state])],
  ]);
  // Nothing is drawn before the settings are known, so that nothing has to move afterwards.
  if (!ledger.isOpen.value && !ledger.failure.value) return null;
  return (
    <AppContext.Provider value={app}>
      <main
        class={`tilebreak ${host.surface} ${settings.shapes.current.value ? 'shapes' : ''}`}
        style={Object.fromEntries(colours)}
      >
        {children}
      </main>
    </AppContext.Provider>
  );
}
