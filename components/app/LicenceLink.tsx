import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { useApp } from './context.ts';
import './LicenceLink.css';

type Props = { file: string; title: string };

/** Leads to a licence: its file, or in a widget a dialog with its text. */
export function LicenceLink({ file, title }: Props): VNode {
  const t = useMessages('about');
  const { loadLicence } = useApp().host;
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState('');

  useEffect(() => {
    if (isOpen) loadLicence?.(file).then(setText, () => setText(t.licenceFailed));
  }, [isOpen]);

  if (!loadLicence)
    return (
      <a href={`licenses/${file}.txt`} target="_blank" rel="noreferrer">
        {title}
      </a>
    );
  return (
    <>
      <button type="button" class="link licence-link" onClick={() => setOpen(true)}>
        {title}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p class="licence">{text}</p>
        </Dialog>
      )}
    </>
  );
}
