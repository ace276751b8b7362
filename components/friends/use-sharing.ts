import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import { runInSlices } from '../../lib/models/slices.ts';
import type { Steps } from '../../lib/steps.ts';
import type { App, GameSharing } from '../app/context.ts';
import { loadGame, useApp } from '../app/context.ts';
import { useLoaded } from '../app/hooks/use-loaded.ts';

export async function loadSharingOf(app: App, id: string): Promise<GameSharing | undefined> {
  const game = app.games.find((one) => one.id === id);
  const loadSharing = game && (await loadGame(app, game)).loadSharing;
  return loadSharing && app.loader.load(loadSharing);
}

/** A game's part in comparing results, once it has loaded. */
export function useSharing(id: string): GameSharing | undefined {
  const app = useApp();
  const loaded = useLoaded(
    id,
    useCallback((game: string) => loadSharingOf(app, game), [app]),
  );
  return loaded === 'loading' ? undefined : loaded;
}

/** What long work gives, done a little at a time. Until then, what it gave last. */
export function useSliced<T>(
  work: () => Steps<T> | undefined,
  inputs: unknown[],
): { value?: T; isCurrent: boolean } {
  const { clock } = useApp();
  const steps = useMemo(work, inputs);
  const [done, setDone] = useState<{ steps: Steps<T>; value: T }>();
  useEffect(() => {
    const running = new AbortController();
    if (steps) runInSlices(clock, steps, running.signal).then((value) => setDone({ steps, value }));
    return () => running.abort();
  }, [clock, steps]);
  return { value: done?.value, isCurrent: !!done && done.steps === steps };
}
