import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';
import './OfflineNotice.css';

const SHOWN_MS = 4000;

/**
 * Says briefly that the site works offline, once the last file is saved. A toast would replace the
 * game's own.
 */
export function OfflineNotice(): VNode {
  const t = useMessages('offlineNotice');
  const { host, clock } = useApp();
  const state = host.offline?.value;
  const wasUnfinished = useRef(false);
  wasUnfinished.current ||= state === 'none' || state === 'games';
  const isNews = wasUnfinished.current && state === 'all';
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    if (isNews) return clock.after(SHOWN_MS, () => setOver(true));
  }, [isNews, clock]);
  return (
    <div class="offline-notice" aria-live="polite">
      {isNews && !isOver && <p>{t.allSaved}</p>}
    </div>
  );
}
