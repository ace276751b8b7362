import type { VNode } from 'preact';
import type { SyncStatus } from '../../../lib/models/player-data.ts';
import { usePlayerData } from './use-player-data.ts';

const when = (time: number): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

function describe({ sentAt, receivedAt, refusal }: SyncStatus): string {
  if (refusal) {
    const cause = refusal.isFull ? 'Its sync storage is full' : `It said: “${refusal.message}”`;
    return `The browser refused to sync. ${cause}. Your games are safe on this device, and it is tried again each minute.`;
  }
  const sent = sentAt
    ? `Last handed to the browser on ${when(sentAt)}.`
    : 'Nothing has been handed to the browser yet.';
  return receivedAt ? `${sent} Last change received on ${when(receivedAt)}.` : sent;
}

/** The browser tells an extension nothing of accounts or uploads, so neither is claimed here. */
export function SyncState(): VNode {
  return (
    <div class="setting">
      <div>
        Sync
        <small>{describe(usePlayerData().syncStatus.value)}</small>
        <small>
          Stats, settings and current dailies reach your other devices only if this browser is
          signed in and syncs extensions. It does not tell us whether it is.
        </small>
        <small>
          <b>Sync is not a backup:</b> uninstalling deletes your account’s copy.
        </small>
      </div>
    </div>
  );
}
