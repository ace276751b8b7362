import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../ui/use-messages.ts';
import { ImportDialog } from './ImportDialog.tsx';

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
