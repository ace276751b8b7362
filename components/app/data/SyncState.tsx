import type { VNode } from 'preact';
import type { Catalog } from '../../../lib/messages/catalog.ts';
import type { SyncStatus } from '../../../lib/models/player-data.ts';
import { useLocale, useMessages } from '../../ui/use-messages.ts';
import { useFlag } from '../hooks/use-records.ts';
import { usePlayerData } from './use-data.ts';

function describe(
  t: Catalog['playerData'],
  { sentAt, receivedAt, refusal }: SyncStatus,
  locale: string | undefined,
): string {
  const when = (time: number): string =>
    new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  if (refusal) return t.syncRefused;
  const sent = sentAt ? t.syncSent({ time: when(sentAt) }) : t.syncNotSent;
  return receivedAt ? `${sent} ${t.syncReceived({ time: when(receivedAt) })}` : sent;
}

/** The browser tells an extension nothing of accounts or uploads, so neither is claimed here. */
export function SyncState(): VNode {
  const t = useMessages('playerData');
  const [isFull] = useFlag('syncFull');
  return (
    <div class="setting">
      <div>
        {t.sync}
        <small>{describe(t, usePlayerData().syncStatus.value, useLocale())}</small>
        {isFull && <small>{t.syncIsFull}</small>}
        <small>{t.syncNeeds}</small>
        <small>
          <b>{t.notABackup}</b> {t.notABackupBecause}
        </small>
      </div>
    </div>
  );
}
