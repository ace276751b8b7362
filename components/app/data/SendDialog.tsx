import type { VNode } from 'preact';
import { ShareButton } from '../../game-parts/ShareButton.tsx';
import type { DialogProps } from '../../ui/Dialog.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { fitsQrCode, QrCode } from '../../ui/QrCode.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { siteOf, useApp } from '../context.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { usePlayerData } from './use-data.ts';

export function SendDialog({ onClose }: DialogProps): VNode | null {
  const t = useMessages('otherDevice');
  const site = siteOf(useApp().host);
  const playerData = usePlayerData();
  const code = useLoaded(playerData, playerData.recentDailies);
  if (code === 'loading') return null;
  const link = site ? `${site}#${code}` : code;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="form">
        <p>
          {t.holds} {site ? t.howWithLink : t.howWithCode}
        </p>
        {site && fitsQrCode(link) && <QrCode text={link} label={t.qrCode} />}
        <ShareButton label={site ? t.copyLink : t.copyCode} text={() => link} />
        <p class="fine-print">{t.onlyForYou}</p>
      </div>
    </Dialog>
  );
}
