import { useLayoutEffect } from 'preact/hooks';
import { destinationOf } from '../asked.ts';
import { useApp } from '../context.ts';

/** Opens a code, a link or a result that is pasted onto the page. A widget plays only its own site's puzzles. */
export function usePastedLink(): void {
  const { host, games, asked } = useApp();
  useLayoutEffect(() => {
    if (host.surface === 'widget') return;
    function onPaste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData('text') ?? '';
      // Friends takes a paste anywhere on it. Its fields see to their own.
      const isForField = event.target instanceof Element && event.target.matches('input, textarea');
      const isCovered = document.querySelector('dialog[open]:not(:has(.friends))');
      if (isCovered || isForField || !destinationOf(games, pasted)) return;
      event.preventDefault();
      asked.value = pasted;
    }
    // On the window, to come before the board's own listener, which would take it for a word.
    addEventListener('paste', onPaste, true);
    return () => removeEventListener('paste', onPaste, true);
  }, [host, games, asked]);
}
