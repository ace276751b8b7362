import { signal } from '@preact/signals';
import type { Presence } from '../models/environment.ts';

/** Whether the page is visible, and whether it has the focus. */
export function watchPresence(): Presence {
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
