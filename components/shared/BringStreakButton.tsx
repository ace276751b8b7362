import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ImportDialog } from '../app/data/ImportDialog.tsx';
import { useMessages } from './use-messages.ts';

export function BringStreakButton({ look }: { look: string }): VNode {
  const t = useMessages('stats');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setOpen(true)}>
        {t.bringStreak}
      </button>
      {isOpen && <ImportDialog isForStreak onClose={() => setOpen(false)} />}
    </>
  );
}
