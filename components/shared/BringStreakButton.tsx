import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { statsMessages } from '../../lib/messages/en/stats.ts';
import { ImportDialog } from '../app/data/ImportDialog.tsx';
import { useMessages } from './use-messages.ts';

export function BringStreakButton({ look }: { look: string }): VNode {
  const t = useMessages(statsMessages);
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
