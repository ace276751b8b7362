import { type Signal, signal } from '@preact/signals';

/** What follows # in the address. It is taken out of the address, so a reload does not act on it again. */
export function watchFragment(): Signal<string> {
  const fragment = signal('');
  function take(): void {
    if (!location.hash) return;
    fragment.value = location.hash.slice(1);
    history.replaceState(null, '', location.pathname + location.search);
  }
  addEventListener('hashchange', take);
  take();
  return fragment;
}
