import { Share } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../app/context.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import './ShareButton.css';

const CONFIRMED_MS = 2000;

type Props = { label?: string; isMinor?: boolean; text(): string; onShare?(): void };

/** A computer may have a share sheet too, but there people expect the clipboard. */
export const hasShareSheet = (): boolean =>
  'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** Hands a text to a phone's share sheet, or copies it, or shows it to be copied if both refuse. */
export function ShareButton({ label, isMinor, text, onShare }: Props): VNode {
  const t = useMessages('share');
  const { host } = useApp();
  const [uncopied, setUncopied] = useState('');
  const [wasPressed, setPressed] = useState(false);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timeout = isCopied ? setTimeout(setCopied, CONFIRMED_MS, false) : undefined;
    return () => clearTimeout(timeout);
  }, [isCopied]);

  const copy = (shared: string): Promise<void> =>
    host.copy(shared).then(
      () => setCopied(true),
      () => setUncopied(shared),
    );

  function share(): void {
    const shared = text();
    setPressed(true);
    onShare?.();
    if (!hasShareSheet()) copy(shared);
    else
      navigator.share({ text: shared }).catch(({ name }: DOMException) => {
        // The player closed the sheet, or pressed again while it was opening.
        if (name !== 'AbortError' && name !== 'InvalidStateError') copy(shared);
      });
  }

  return (
    <>
      <button
        type="button"
        class={isMinor ? 'button' : 'button primary'}
        // Not from the start, or the button would be read out as its card appears.
        aria-live={wasPressed ? 'polite' : undefined}
        onClick={share}
      >
        {!isCopied && <Icon shape={Share} />}
        {isCopied ? t.copied : (label ?? t.share)}
      </button>
      {uncopied && (
        <Dialog title={t.title} onClose={() => setUncopied('')}>
          <p>{t.refused}</p>
          <textarea
            class="share-text"
            aria-label={t.textLabel}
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
