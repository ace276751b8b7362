import './HandInButton.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../../../app/lazy.tsx';
import { useMessages } from '../../../ui/use-messages.ts';

// It has a library for compression.
const HandInDialog = lazy(async () => (await import('./HandInDialog.tsx')).HandInDialog);

export function HandInButton({ listId }: { listId: string }): VNode {
  const t = useMessages('handIn');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link hand-in" onClick={() => setOpen(true)}>
        {t.title}
      </button>
      {isOpen && <HandInDialog listId={listId} onClose={() => setOpen(false)} />}
    </>
  );
}
