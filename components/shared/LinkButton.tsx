import type { VNode } from 'preact';
import { shareMessages } from '../../lib/messages/en/share.ts';
import { useApp } from './context.ts';
import { ShareButton } from './ShareButton.tsx';
import { siteOf } from './site.ts';
import { useMessages } from './use-messages.ts';

/** Copies a link to a shared puzzle, or its bare code where no site is known. */
export function LinkButton({ code, onShare }: { code: string; onShare?(): void }): VNode {
  const t = useMessages(shareMessages);
  const site = siteOf(useApp().host);
  return (
    <ShareButton
      label={site ? t.copyLink : t.copyCode}
      onShare={onShare}
      text={() => (site ? `${site}#${code}` : code)}
    />
  );
}
