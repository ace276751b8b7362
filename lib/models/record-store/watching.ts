import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Environment } from '../environment.ts';

type Watching = { isCurrent: ReadonlySignal<boolean>; stop(): void };

/**
 * Has a page read other pages' changes, but only while it is visible: a player may have dozens of new
 * tabs open, and each key would wake them all.
 *
 * @param refresh Reads the changed keys, or all of them.
 */
export function watchWhileVisible(
  { store, presence }: Environment,
  refresh: (changed?: string[]) => Promise<void>,
): Watching {
  const isCurrent = signal(false);
  const stop = effect(() => {
    if (!presence.isVisible.value) return;
    const stopListening = store.watch(refresh);
    let isWatching = true;
    refresh().then(() => {
      if (isWatching) isCurrent.value = true;
    });
    return () => {
      stopListening();
      isWatching = false;
      isCurrent.value = false;
    };
  });
  return { isCurrent, stop };
}
