import { type ReadonlySignal, signal } from '@preact/signals';

/** Whether the page is in view. One that gets input is, even if the browser takes it for covered. */
export function watchVisibility(until?: AbortSignal): ReadonlySignal<boolean> {
  const isVisible = signal(!document.hidden);
  function update({ type }: Event): void {
    isVisible.value = type !== 'visibilitychange' || !document.hidden;
  }
  for (const type of ['visibilitychange', 'keydown', 'click'])
    addEventListener(type, update, { signal: until, capture: true });
  return isVisible;
}
