import { ChartNoAxesColumn } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameInLanguage } from '../../lib/daily/wording.ts';
import { useApp } from '../app/context.ts';
import type { Daily } from '../app/hooks/use-dailies.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';

/** With no game on screen, it asks which daily's stats are wanted. */
export function StatsButton({
  dailies,
  onOpen,
}: {
  dailies: readonly Daily[];
  onOpen(): void;
}): VNode {
  const t = useMessages('stats');
  const { messages } = useApp();
  const [isAsking, setAsking] = useState(false);

  function open(daily: Daily | undefined): void {
    daily?.show();
    setAsking(false);
    onOpen();
  }

  return (
    <>
      <IconButton
        shape={ChartNoAxesColumn}
        label={t.title}
        onClick={() => (dailies.length > 1 ? setAsking(true) : open(dailies[0]))}
      />
      {isAsking && (
        <Dialog title={t.title} onClose={() => setAsking(false)}>
          <div class="form">
            {dailies.map((daily) => (
              <button key={daily.id} type="button" class="button" onClick={() => open(daily)}>
                {daily.needsLanguage
                  ? gameInLanguage(messages, daily.name, daily.language)
                  : daily.name}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
