import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { useApp } from './context.ts';
import './LicenceLink.css';

type Props = { file: string; name: string };

/** Leads to a licence: its file, or in a widget a dialog with its text. */
export function LicenceLink({ file, name }: Props): VNode {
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
        {name}
      </a>
    );
  return (
    <>
      <button type="button" class="link licence-link" onClick={() => setOpen(true)}>
        {name}
      </button>
      {isOpen && (
        <Dialog title={t.licenceTitle} isReading onClose={() => setOpen(false)}>
          <p class="licence">{text.replace(/(?<=\S)[ \t]*\n[ \t]*(?=\S)/g, ' ')}</p>
        </Dialog>
      )}
    </>
  );
}
