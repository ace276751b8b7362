import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import { useApp } from './context.ts';
import { ShareButton } from './ShareButton.tsx';

/** Copies a link to a shared puzzle, or its bare code where no site is known. */
export function LinkButton({ code }: { code: string }): VNode {
  const site = useApp().host.site ?? BRAND.site;
  return (
    <ShareButton
      label={site ? 'Copy link' : 'Copy code'}
      text={() => (site ? `${site}#${code}` : code)}
    />
  );
}
