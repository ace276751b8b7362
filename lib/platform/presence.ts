import { signal } from '@preact/signals';
import type { Presence } from '../models/environment.ts';
import { watchVisibility } from './visibility.ts';

/** Whether the page is visible, and whether it has the focus. */
export function watchPresence(): Presence {
  const isFocused = signal(false);
  const update = (): void => {
    isFocused.value = !document.hidden && document.hasFocus();
  };
  for (const type of ['focus', 'blur', 'visibilitychange']) addEventListener(type, update, true);
  update();
  return { isVisible: watchVisibility(), isFocused };
}
