import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from './lazy.tsx';
import { useMessages } from './use-messages.ts';

const ImportDialog = lazy(async () => (await import('../app/data/ImportDialog.tsx')).ImportDialog);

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
