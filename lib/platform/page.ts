import { signal } from '@preact/signals';
import type { Environment, Presence } from '../models/environment.ts';
import type { Store } from '../storage/store.ts';
import { systemClock } from './clock.ts';

function watchPresence(): Presence {
  const isVisible = signal(false);
  const isFocused = signal(false);
  const update = (): void => {
    isVisible.value = !document.hidden;
    isFocused.value = !document.hidden && document.hasFocus();
  };
  for (const type of ['focus', 'blur', 'visibilitychange']) addEventListener(type, update, true);
  update();
  return { isVisible, isFocused };
}

/** The environment of an app that has a whole page to itself. */
export function pageEnvironment(store: Store): Environment {
  return {
    store,
    clock: systemClock,
    random: Math.random,
    presence: watchPresence(),
    loadBookkeeper: async () => (await import('../storage/bookkeeper.ts')).bookkeeper,
    loadReferee: async (length) => (await import('../wordle/referee.ts')).loadReferee(length),
  };
}
