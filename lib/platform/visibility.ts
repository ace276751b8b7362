import { type ReadonlySignal, signal } from '@preact/signals';

/**
 * Whether the page is in view. A page that gets input counts as visible, even if the browser
 * reports it as hidden.
 */
export function watchVisibility(until?: AbortSignal): ReadonlySignal<boolean> {
  const isVisible = signal(!document.hidden);
  function update({ type }: Event): void {
    isVisible.value = type !== 'visibilitychange' || !document.hidden;
  }
  for (const type of ['visibilitychange', 'keydown', 'click'])
    addEventListener(type, update, { signal: until, capture: true });
  return isVisible;
}
