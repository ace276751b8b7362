import type { VNode } from 'preact';
import { useMessages } from '../../ui/use-messages.ts';
import { useLoaded } from '../hooks/use-loaded.ts';

// Plain http has no `navigator.storage`.
const isPersisted = async (): Promise<boolean> =>
  !!(await navigator.storage?.persisted().catch(() => false));

/** How safe the site's data is in this browser. */
export function BrowserStorage(): VNode {
  const t = useMessages('playerData');
  const persisted = useLoaded(0, isPersisted);
  return (
    <div class="setting">
      <div>
        {t.keptHere}
        <small>
          {persisted === true ? t.persisted : t.mayBeCleared} <b>{t.backupIsSafeguard}</b>
        </small>
      </div>
    </div>
  );
}
