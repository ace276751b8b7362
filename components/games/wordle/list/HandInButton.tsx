import { Send } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../../../app/lazy.tsx';
import { IconButton } from '../../../ui/Icon.tsx';
import { useMessages } from '../../../ui/use-messages.ts';

// It has a library for compression.
const HandInDialog = lazy(async () => (await import('./HandInDialog.tsx')).HandInDialog);

export function HandInButton({ listId }: { listId: string }): VNode {
  const t = useMessages('handIn');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton shape={Send} label={t.title} onClick={() => setOpen(true)} />
      {isOpen && <HandInDialog listId={listId} onClose={() => setOpen(false)} />}
    </>
  );
}
