import { useLayoutEffect, useState } from 'preact/hooks';
import { hasCode } from '../../../lib/sharing/code.ts';
import { useApp } from '../context.ts';

/** A share code or link that was pasted onto the page. A widget plays only its own site's puzzles. */
export function usePastedLink(): [text: string | undefined, forget: () => void] {
  const { host, games } = useApp();
  const [text, setText] = useState<string>();
  useLayoutEffect(() => {
    if (host.surface === 'widget') return;
    function onPaste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData('text') ?? '';
      if (document.querySelector('dialog[open]') || !hasCode(games, pasted)) return;
      event.preventDefault();
      setText(pasted);
    }
    // On the window, to come before the board's own listener, which would take it for a word.
    addEventListener('paste', onPaste, true);
    return () => removeEventListener('paste', onPaste, true);
  }, [host, games]);
  return [text, () => setText(undefined)];
}
