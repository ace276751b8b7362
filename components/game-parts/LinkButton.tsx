import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import { siteOf, useApp } from '../app/context.ts';
import { useMessages } from '../ui/use-messages.ts';
import { hasShareSheet, ShareButton } from './ShareButton.tsx';

/** Shares a link to a puzzle or, where no site is known, its code and how to open that. */
export function LinkButton({ code, onShare }: { code: string; onShare?(): void }): VNode {
  const t = useMessages('share');
  const site = siteOf(useApp().host);
  return (
    <ShareButton
      label={(hasShareSheet() ? t.send : t.copy)[site ? 'link' : 'code']}
      onShare={onShare}
      text={() => (site ? `${site}#${code}` : t.withCode({ code, product: BRAND.product }))}
    />
  );
}
