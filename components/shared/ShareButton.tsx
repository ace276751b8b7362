import { Share } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useApp } from './context.ts';
import { Dialog } from './Dialog.tsx';
import { Icon } from './Icon.tsx';
import './ShareButton.css';

const CONFIRMED_MS = 2000;

type Props = { label?: string; isMinor?: boolean; text(): string };

/** Copies a text, or shows it to be copied where the clipboard refuses. */
export function ShareButton({ label = 'Share', isMinor, text }: Props): VNode {
  const { host } = useApp();
  const [uncopied, setUncopied] = useState('');
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timeout = isCopied ? setTimeout(setCopied, CONFIRMED_MS, false) : undefined;
    return () => clearTimeout(timeout);
  }, [isCopied]);

  function share(): void {
    const shared = text();
    host.copy(shared).then(
      () => setCopied(true),
      () => setUncopied(shared),
    );
  }

  return (
    <>
      <button
        type="button"
        class={isMinor ? 'button' : 'button primary'}
        aria-live="polite"
        onClick={share}
      >
        {!isCopied && !isMinor && <Icon shape={Share} />}
        {isCopied ? 'Copied' : label}
      </button>
      {uncopied && (
        <Dialog title="Share" onClose={() => setUncopied('')}>
          <p>The browser refused the clipboard. Copy it from here.</p>
          <textarea
            class="share-text"
            aria-label="Text to share"
            readOnly
            autofocus
            rows={Math.max(5, uncopied.split('\n').length + 1)}
            value={uncopied}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
